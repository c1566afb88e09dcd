// abifuzz: format 1
// abifuzz: cause the low eightbyte of a union of a __float128 and two doubles travels in a general register, not a vector one
// abifuzz: target x86_64
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
union U0 { _Float128 m0; double m1[2]; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc -fno-asynchronous-unwind-tables
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
union U0 { _Float128 m0; double m1[2]; };
__attribute__((sysv_abi)) void f(union U0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { float m0; long m1; };
union U0 { _Float128 m0; struct S0 m1; };
void f(union U0 arg0);
