// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes rustc 1.95.0: rustc
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: cause gcc classifies only the first element of an array, and misses that a later one has an unaligned field
struct S0 { int m0; char m1; } __attribute__((packed));
struct S1 { struct S0 m0[2]; };
void f(struct S1 a0);
