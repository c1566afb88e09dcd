// abifuzz: format 1
// abifuzz: cause where packing leaves the first of two flattened members unaligned, as after an empty class, clang moves it from the next aligned offset
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 {};
struct S1 { int m0; } __attribute__((packed));
struct S2 { struct S0 m0; struct S1 m1; float m2; };
void f(struct S2 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; int m1:1; float m2; };
void f(struct S1 arg0);
