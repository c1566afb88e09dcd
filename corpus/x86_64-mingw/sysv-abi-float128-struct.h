// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fixed clang 19.1.7
// abifuzz: cause a struct that holds a __float128 is classed MEMORY
// abifuzz: report https://github.com/llvm/llvm-project/issues/74601
struct S0 { _Float128 m0; };
__attribute__((sysv_abi)) void f(struct S0 a0);
