// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: cause a zero-width bit-field is INTEGER
struct S { float x; int : 0; };
void f(struct S a0);
struct Hollow { int : 0; };
void g(struct Hollow a0, long a1);
