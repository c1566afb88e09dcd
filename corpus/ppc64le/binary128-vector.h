// abifuzz: format 1
// abifuzz: cause clang passes and returns a vector of one binary128 value in v2, where gcc stacks it, and returns it in r3 and r4
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, ppc64.odd-vector, between toolchains
typedef _Float128 V0 __attribute__((vector_size(16)));
V0 f(void);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, ppc64.odd-vector, between toolchains
// abifuzz: fingerprint misplaced, lost, ppc64.odd-vector, between toolchains
typedef _Float128 V0 __attribute__((vector_size(16)));
void f(V0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, ppc64.odd-vector, between toolchains
typedef _Float128 V0 __attribute__((vector_size(16)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, V0 arg5);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, ppc64.odd-vector, between toolchains
typedef _Float128 V0 __attribute__((vector_size(16)));
void f(V0 arg0, ...);
