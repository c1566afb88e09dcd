// abifuzz: format 1
// abifuzz: cause gcc passes a struct of an _Atomic float or vector in a register of that bank, and clang in a general one
// abifuzz: report https://github.com/llvm/llvm-project/issues/222104 (variant)
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, ppc64.homogeneous.odd-member, between toolchains
struct S0 { _Atomic(float) m0; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, ppc64.homogeneous.odd-member, between toolchains
struct S0 { _Atomic(float) m0; };
void f(struct S0 arg0, double arg1);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, ppc64.homogeneous.odd-member, between toolchains
typedef int V0 __attribute__((vector_size(16)));
struct S0 { _Atomic(V0) m0; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, ppc64.homogeneous.odd-member, between toolchains
struct S0 { _Atomic(float) m0 __attribute__((aligned(16))); float m1; float m2; float m3; };
// abifuzz: varargs struct S0
void f(long arg0, ...);
