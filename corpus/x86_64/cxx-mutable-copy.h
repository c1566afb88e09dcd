// abifuzz: format 1
// abifuzz: cause a defaulted copy constructor from a reference that is not const counts as non-trivial
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
// abifuzz: language c++
struct S {
    long x;
    S() {}
    S(S &) = default;
    S(S &&) = default;
};
void f(S a0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(S0 &) = default; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &) = default; };
struct S0 f(long arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &) = default; };
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint crash, signal 4, caller
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &) = default; S0(S0 &&) = default; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &) = default; };
struct S0 f(long arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, callee
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &) = default; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint crash, signal 4, caller
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(S0 &) = default; S0(S0 &&) = default; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-general-register, callee
// abifuzz: language c++
struct S0 { float m0; S0() = default; S0(S0 &) = default; S0(S0 &&) = default; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, callee
// abifuzz: language c++
struct S0 { int m0; long m1; S0() = default; S0(S0 &) = default; S0(S0 &&) = default; };
// abifuzz: varargs struct S0, long
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &) = default; };
struct S1 { ~S1(); };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint crash, signal 4, caller
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(S0 &) = default; S0(S0 &&) = default; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint destruction, cxx.destruction, caller+callee
// abifuzz: language c++
struct [[clang::trivial_abi]] S0 { int m0; long m1; S0() = default; S0(S0 &) = default; ~S0(); };
struct S1 { int m0; struct S0 m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(S0 &) = default; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint crash, signal 5, caller
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &) = default; S0(S0 &&) = default; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, callee
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &) = default; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target riscv64
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, callee
// abifuzz: language c++
typedef decltype(nullptr) T0;
struct S0 { T0 m0; S0() = default; S0(S0 &) = default; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller+callee
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &) = default; S0(S0 &&) = default; };
// abifuzz: varargs struct S0
void f(struct S0 arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(S0 &) = default; S0(S0 &&) = default; };
struct S1 { struct S0 m0; S1() = default; S1(S1 &&) = default; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-register, callee
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &) = default; S0(S0 &&) = default; };
// abifuzz: varargs struct S0, long
void f(long arg0, ...);
