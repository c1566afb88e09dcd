// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc -fno-asynchronous-unwind-tables
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, x86-64.odd-vector, between toolchains
// abifuzz: cause in sysv_abi on MinGW, clang passes a vector of one __int128 in two general registers, and gcc in a vector register
typedef __int128 V0 __attribute__((vector_size(16)));
__attribute__((sysv_abi)) void f(V0 arg0);
