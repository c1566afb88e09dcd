// abifuzz: format 1
// abifuzz: cause an unaligned member struct that has no unaligned scalar, such as one of only bit-fields, sends its struct to memory for clang, but not for gcc
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86-64.unaligned-aggregate, between toolchains
struct Bits { long n : 1; };
struct S { int x; struct Bits b; } __attribute__((packed));
void f(struct S arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fingerprint misplaced, to-register, x86-64.unaligned-aggregate, between toolchains
struct S0 { long long m0:1; };
struct S1 { int m0; struct S0 m1; } __attribute__((packed));
__attribute__((sysv_abi)) void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86-64.unaligned-aggregate, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(1)));
struct S1 { int m0; T1 m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86-64.unaligned-aggregate, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(1)));
struct S1 { int m0; T1 m1; };
__attribute__((sysv_abi)) void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86-64.unaligned-aggregate, between toolchains
struct S0 { int m0 __attribute__((aligned(8))); };
struct S1 { int m0; struct S0 m1; } __attribute__((packed));
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86-64.unaligned-aggregate, between toolchains
struct S0 { int m0 __attribute__((aligned(8))); };
struct S1 { int m0; struct S0 m1; } __attribute__((packed));
__attribute__((sysv_abi)) void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86-64.zero-length-array, between toolchains
struct S0 { int m0 __attribute__((aligned(16))); };
#pragma pack(push, 8)
struct S1 { int m0; struct S0 m1[0]; };
#pragma pack(pop)
void f(struct S1 arg0);
