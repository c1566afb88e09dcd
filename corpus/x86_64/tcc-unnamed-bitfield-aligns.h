// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: cause an unnamed bit-field aligns its record
struct S { int : 32; };
void f(struct S a0);
union U { int : 0; };
void g(union U a0);
