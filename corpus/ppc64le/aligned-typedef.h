// abifuzz: format 1
// abifuzz: cause alignment that a typedef adds or removes moves an aggregate to another doubleword only for gcc
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, ppc64.typedef-align, between toolchains
struct S0 { int m0; };
typedef struct S0 T0 __attribute__((aligned(16)));
void f(long arg0, T0 arg1);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, between toolchains
struct S0 {};
typedef struct S0 T0 __attribute__((aligned(16)));
void f(long arg0, T0 arg1, long arg2);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, ppc64.typedef-align, between toolchains
typedef int T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(1)));
void f(long arg0, T1 arg1);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, between toolchains
struct S0 {} __attribute__((aligned(16)));
typedef struct S0 T0 __attribute__((aligned(1)));
void f(long arg0, T0 arg1, long arg2);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, ppc64.typedef-align, between toolchains
struct S0 { int :1; int m0; };
typedef struct S0 T0 __attribute__((aligned(16)));
void f(long arg0, T0 arg1, char arg2);
