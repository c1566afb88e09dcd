// abifuzz: format 1
// abifuzz: cause gcc takes a struct that one binary128 value fills for that value, even if it is not homogeneous, when it returns it or passes a complex one
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
struct S0 { _Float128 m0; int :0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, ppc64.homogeneous.odd-member, between toolchains
struct S0 { _Float128 m0; int m1[0]; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
struct S0 { _Complex _Float128 m0; int :0; };
void f(struct S0 arg0);
