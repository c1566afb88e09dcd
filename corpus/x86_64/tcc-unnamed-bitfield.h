// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: cause an unnamed bit-field makes the whole struct INTEGER in tcc, and its own eightbyte in gcc
struct S { double x; int : 1; };
void f(struct S a0);
