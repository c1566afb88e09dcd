// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: cause gcc lets a zero-length int array make its eightbyte INTEGER
struct S0 { float m0; int m1[0]; };
__attribute__((sysv_abi)) void f(struct S0 a0);
