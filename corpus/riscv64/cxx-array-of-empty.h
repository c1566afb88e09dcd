// abifuzz: format 1
// abifuzz: cause flattening ignores an array of empty classes
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
// abifuzz: language c++
struct S0 {};
struct S1 { float m0; struct S0 m1[1]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, other-bytes, caller+callee
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0[1]; int m1; float m2; };
void f(struct S1 arg0);
