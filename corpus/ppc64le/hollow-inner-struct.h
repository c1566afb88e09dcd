// abifuzz: format 1
// abifuzz: cause clang takes an inner struct of only a zero-width bit-field or a zero-length array for empty, so the outer one counts as homogeneous
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
struct S0 { int :0; };
struct S1 { float m0; float m1; struct S0 m2; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { int :0; };
struct S1 { float m0; float m1; struct S0 m2; };
void f(struct S1 arg0, double arg1);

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

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
struct S0 { int :0; };
struct S1 { long double m0; long double m1; struct S0 m2; };
// abifuzz: varargs struct S1
void f(long arg0, ...);
