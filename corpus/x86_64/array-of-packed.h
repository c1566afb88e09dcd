// abifuzz: format 1
// abifuzz: cause gcc classifies only the first element of an array, and so misses an unaligned field, or an eightbyte of another class, in a later one
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes rustc 1.95.0: rustc
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int m0; char m1; } __attribute__((packed));
struct S1 { struct S0 m0[2]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { char m0; _Float16 m1; };
struct S1 { int m0:1; struct S0 m1[2]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int m0; char m1; } __attribute__((packed));
struct S1 { struct S0 m0[2]; };
__attribute__((sysv_abi)) void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict model-suspect
// abifuzz: fault placement
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int m0; char m1; } __attribute__((packed));
struct S1 { struct S0 m0[2]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { int m0; char m1; } __attribute__((packed));
struct S1 { struct S0 m0[2]; };
struct S1 f(void);
