// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: cause an unaligned member that holds only bit-fields sends its struct to memory for clang, but not for gcc
struct S0 { long long m0:1; };
struct S1 { int m0; struct S0 m1; } __attribute__((packed));
__attribute__((sysv_abi)) void f(struct S1 a0);
