// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause looking for a second float in an eightbyte divides by the size of an array element, which is zero
// abifuzz: report https://github.com/llvm/llvm-project/pull/224203
struct S0 {};
struct S1 { float m0; struct S0 m1[2]; double m2; };
__attribute__((sysv_abi)) void f(struct S1 a0);
