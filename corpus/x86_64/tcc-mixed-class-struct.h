// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: cause one class is chosen for a whole struct, not for each eightbyte
struct S { long n; double d; };
void f(struct S a0);
