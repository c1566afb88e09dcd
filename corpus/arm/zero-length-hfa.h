// abifuzz: format 1
// abifuzz: target arm
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a member of only a zero-length array stops a struct being homogeneous for gcc, but not for clang
struct S0 { int m0[0]; };
struct S1 { float m0; struct S0 m1; };
void f(struct S1 a0);
