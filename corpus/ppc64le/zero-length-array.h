// abifuzz: format 1
// abifuzz: cause clang takes a zero-length array for an empty member of a union or an inner struct, which gcc does not
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, ppc64.homogeneous.odd-member, between toolchains
struct S0 { float m0; int m1[0]; };
union U0 { struct S0 m0; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, ppc64.homogeneous.odd-member, between toolchains
union U0 { float m0; int m1[0]; };
void f(union U0 arg0, double arg1);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, ppc64.homogeneous.odd-member, between toolchains
struct S0 { int m0[0]; };
struct S1 { float m0; float m1; struct S0 m2; };
void f(struct S1 arg0);
