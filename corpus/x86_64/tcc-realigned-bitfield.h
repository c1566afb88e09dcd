// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: cause aligned(1) on a bit-field lowers the alignment of its record in tcc, but not in gcc
struct S { int n : 1 __attribute__((aligned(1))); };
void f(struct S a0);
