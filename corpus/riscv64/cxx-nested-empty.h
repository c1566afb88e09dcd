// abifuzz: format 1
// abifuzz: cause flattening does not ignore a class whose only member is empty
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; };
struct S2 { struct S1 m0; float m1; };
void f(struct S2 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; };
struct S2 { struct S1 m0; float m1; };
void f(struct S2 arg0, char arg1);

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
struct S1 { struct S0 m0; };
struct S2 { struct S1 m0; int m1; float m2; };
void f(struct S2 arg0);
