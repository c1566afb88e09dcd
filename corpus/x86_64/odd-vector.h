// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, x86-64.odd-vector, between toolchains
// abifuzz: cause gcc sends a vector of one floating-point element to memory, where clang uses a register
// abifuzz: report https://github.com/llvm/llvm-project/pull/221746 (variant)
typedef double solo __attribute__((vector_size(8)));
solo f(int arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, x86-64.odd-vector, between toolchains
typedef float V0 __attribute__((vector_size(4)));
void f(V0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, x86-64.odd-vector, between toolchains
typedef float V0 __attribute__((vector_size(4)));
__attribute__((sysv_abi)) void f(V0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, x86-64.odd-vector, between toolchains
typedef long double V0 __attribute__((vector_size(16)));
V0 f(void);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, x86-64.odd-vector, between toolchains
typedef float V0 __attribute__((vector_size(4)));
struct S0 { V0 m0[4]; } __attribute__((aligned(16)));
__attribute__((sysv_abi)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, x86-64.odd-vector, between toolchains
typedef _Float128 V0 __attribute__((vector_size(16)));
__attribute__((sysv_abi)) void f(V0 arg0);
