// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: cause gcc classifies only the first element of an array, and misses that a later one has an unaligned field
struct S0 { int m0; char m1; } __attribute__((packed));
struct S1 { struct S0 m0[2]; };
__attribute__((sysv_abi)) void f(struct S1 a0);
