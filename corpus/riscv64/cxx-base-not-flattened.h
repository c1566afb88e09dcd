// abifuzz: format 1
// abifuzz: cause flattening skips a base class, so its member is lost
// abifuzz: report https://github.com/llvm/llvm-project/issues/57084
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct B {
    short x;
};
struct S : B {
    double y;
};
void f(S a0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
// abifuzz: language c++
struct S0 { float m0; };
struct S1 : S0 {};
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
// abifuzz: language c++
struct S0 { float m0; };
struct S1 : S0 {};
struct S2 { float m0; struct S1 m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, struct S2 arg7);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
// abifuzz: language c++
struct S0 { int m0; };
struct S1 : S0 { int m1; };
struct S2 { float m0; struct S1 m1; };
void f(struct S2 arg0);
