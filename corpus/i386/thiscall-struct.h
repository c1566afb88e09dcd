// abifuzz: format 1
// abifuzz: cause in thiscall, clang gives ecx to a struct's first word or to its address, where gcc's manual stacks it
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int m0; };
__attribute__((thiscall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { int m0[2]; };
__attribute__((thiscall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { int m0; };
struct S1 { struct S0 m0; };
__attribute__((thiscall)) void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { int m0; };
struct S1 { struct S0 m0; };
__attribute__((thiscall)) void f(struct S1 arg0, long arg1);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { int m0[2]; };
__attribute__((thiscall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { int m0[2]; };
__attribute__((thiscall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-value, between toolchains
struct S0 { int m0; double m1; };
__attribute__((thiscall)) void f(double arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { char m0; };
__attribute__((thiscall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { char m0; };
__attribute__((thiscall)) void f(struct S0 arg0);
