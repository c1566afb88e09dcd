// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: cause aligned(N) on a member lowers its alignment
struct S { int n __attribute__((aligned(1))); };
void f(struct S a0);
