// abifuzz: format 1
// abifuzz: cause a zero-length array stops a struct being an HFA for clang and for gcc, but not for g++
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-float-register, aapcs64.homogeneous.zero-length, between toolchains
struct S0 { float m0; float m1[0]; };
void f(struct S0 arg0);
