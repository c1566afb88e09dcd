// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause an eightbyte of two _Float16 and alignment padding travels in a general register, not a vector one
struct S0 { _Float16 m0; _Float16 m1; int m2 __attribute__((aligned(8))); };
__attribute__((sysv_abi)) void f(struct S0 a0);
struct Sg0 { __bf16 m0; int m1 __attribute__((aligned(8))); };
__attribute__((sysv_abi)) void g(struct Sg0 a0);
