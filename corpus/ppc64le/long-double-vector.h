// abifuzz: format 1
// abifuzz: cause clang's callee takes a vector of one IBM long double from f1 and f2, where its caller does not put it
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, ppc64.odd-vector, against itself
typedef long double V0 __attribute__((vector_size(16)));
void f(V0 arg0);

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

// abifuzz: form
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
