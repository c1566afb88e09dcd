// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict model-suspect
// abifuzz: fault placement
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: cause gcc and tcc both miss that a later element of an array has an unaligned field, which the psABI puts in memory
struct S0 { int m0; char m1; } __attribute__((packed));
struct S1 { struct S0 m0[2]; };
void f(struct S1 a0);
