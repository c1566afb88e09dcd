// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: cause of a struct that holds a vector of one __int128, only the low eightbyte is passed
typedef __int128 V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; };
__attribute__((sysv_abi)) void f(struct S0 a0);
