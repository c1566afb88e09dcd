// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, x86-64.unnamed-bitfield, between toolchains
// abifuzz: cause gcc takes an unnamed bit-field of 16 bits for a short, and so sends to memory a struct in which that is unaligned
struct S0 { int :16; };
struct S1 { int m0:1; struct S0 m1; };
void f(struct S1 arg0);
