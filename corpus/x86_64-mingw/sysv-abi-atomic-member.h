// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause clang sends a struct with _Atomic members to memory
struct S0 { _Atomic(int) m0; };
__attribute__((sysv_abi)) void f(struct S0 a0);
