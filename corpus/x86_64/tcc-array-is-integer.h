// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: cause an array member is INTEGER whatever it holds, even if that is nothing
struct S { float x[1]; };
void f(struct S a0);
struct Hollow { int none[0]; };
void g(struct Hollow a0, long a1);
