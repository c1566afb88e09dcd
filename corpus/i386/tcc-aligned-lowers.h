// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: i386-tcc
// abifuzz: cause aligned(N) on a member lowers its alignment
struct S0 { int m0 __attribute__((aligned(1))); };
void f(struct S0 a0);
