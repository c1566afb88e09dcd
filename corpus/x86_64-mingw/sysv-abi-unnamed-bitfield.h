// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause an unnamed bit-field is INTEGER for gcc, and padding for clang
struct S0 { int :1; };
__attribute__((sysv_abi)) void f(struct S0 a0, long a1);
