// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause gcc and clang differ on whether a long long or a struct takes, or uses up, the argument registers
__attribute__((fastcall)) void f(long long a0, long a1);
struct Sg0 { int m0; };
__attribute__((thiscall)) void g(struct Sg0 a0);
