// abifuzz: format 1
// abifuzz: cause clang returns an empty struct through a hidden argument, and gcc does not
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, between toolchains
struct S0 {};
struct S0 f(long arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, between toolchains
struct S0 {};
__attribute__((ms_abi)) struct S0 f(long arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, between toolchains
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0[0]; };
struct S0 f(long arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, between toolchains
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0[0]; };
__attribute__((ms_abi)) struct S0 f(long arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, between toolchains
struct S0 {} __attribute__((aligned(32)));
struct S0 f(long arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, between toolchains
struct S0 {};
struct S1 {} __attribute__((aligned(64)));
struct S0 f(struct S1 arg0, long arg1);
