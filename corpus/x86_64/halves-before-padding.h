// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause an eightbyte of two _Float16 and alignment padding travels in a general register, not a vector one
struct S { _Float16 x, y; int n __attribute__((aligned(8))); };
void f(struct S a0);
struct Sg0 { __bf16 m0; int m1 __attribute__((aligned(8))); };
void g(struct Sg0 a0);
struct Sh0 { __bf16 m0; long :0; int m1; };
void h(struct Sh0 a0);
struct Si0 { _Float16 m0; _Float16 m1; long :0; int m2; };
void i(struct Si0 a0);
