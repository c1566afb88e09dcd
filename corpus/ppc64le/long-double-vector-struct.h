// abifuzz: format 1
// abifuzz: cause a struct of a vector of one IBM long double goes in vector registers for gcc, and in floating-point ones for clang
// abifuzz: target ppc64le
// abifuzz: opt 0
// abifuzz: shape tail
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, ppc64.odd-vector, between toolchains
typedef long double V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, ppc64.odd-vector, between toolchains
struct S0 { float m0; };
typedef long double V0 __attribute__((vector_size(16)));
typedef int V1 __attribute__((vector_size(16)));
struct S1 { V0 m0; V1 m1; };
struct S0 f(struct S1 arg0);
