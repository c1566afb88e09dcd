// abifuzz: format 1
// abifuzz: cause gcc lets a zero-length int array make its eightbyte INTEGER
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, x86-64.zero-length-array, between toolchains
struct S {float x; int none[0]; float y;};
void f(struct S arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fingerprint misplaced, to-general-register, x86-64.zero-length-array, between toolchains
struct S0 { float m0; int m1[0]; };
__attribute__((sysv_abi)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, x86-64.zero-length-array, between toolchains
struct S0 { long m0; } __attribute__((packed));
struct S1 { int m0; struct S0 m1[0]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86-64.zero-length-array, between toolchains
typedef int V0 __attribute__((vector_size(16)));
struct S0 { long m0; V0 m1[0]; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86-64.zero-length-array, between toolchains
struct S0 { long m0; __int128 m1[0]; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86-64.zero-length-array, between toolchains
typedef int T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1[0] __attribute__((aligned(1)));
struct S1 { long m0; T1 m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, x86-64.zero-length-array, between toolchains
struct S0 { int m0; int m1; int m2; int m3; };
struct S1 { int m0; struct S0 m1[0]; };
__attribute__((sysv_abi)) void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, x86-64.zero-length-array, between toolchains
struct S0 { int m0; int m1; int m2; int m3; };
struct S1 { int m0; struct S0 m1[0]; };
void f(struct S1 arg0);
