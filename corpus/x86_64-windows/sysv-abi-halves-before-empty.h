// abifuzz: format 1
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause an eightbyte of two _Float16 and alignment padding travels in a general register, not a vector one
struct Empty {}; // four bytes of padding under the Microsoft rules
struct S0 { __bf16 m0; struct Empty m1; int m2; };
__attribute__((sysv_abi)) void f(struct S0 a0);
struct S1 { _Float16 m0; _Float16 m1; struct Empty m2; int m3; };
__attribute__((sysv_abi)) void g(struct S1 a0);
