// abifuzz: format 1
// abifuzz: cause gcc's callee reads the float of an 8-byte struct that is aligned to 8 from the general register
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { int m0 __attribute__((aligned(8))); float m1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { long m0:1; float m1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { int m0; float m1; long m2[0]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, sparc64.odd-field, between toolchains
struct S0 { int m0; float m1; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);
