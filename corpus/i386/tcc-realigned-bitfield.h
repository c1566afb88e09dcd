// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: i386-tcc
// abifuzz: cause aligned(1) on a bit-field lowers the alignment of its record in tcc, but not in gcc
struct S0 { int m0:1 __attribute__((aligned(1))); };
void f(struct S0 a0);
