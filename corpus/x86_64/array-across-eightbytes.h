// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: cause gcc classifies only the first element of an array, so an eightbyte that holds just the _Float16 of a later one is INTEGER
struct S0 { char m0; _Float16 m1; };
struct S1 { int m0:1; struct S0 m1[2]; };
void f(struct S1 a0);
