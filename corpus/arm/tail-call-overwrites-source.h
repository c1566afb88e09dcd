// abifuzz: format 1
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause in a tail call, clang stores a large struct over a stacked parameter that it has yet to read
struct S0 { int m0; double m1; };
struct S1 { int m0; double m1; int m2; double m3; int m4; double m5; int m6; double m7; int m8; };
// abifuzz: tailcall (a5, a4, _, _, _, _)
void f(long a0, long a1, long a2, long a3, struct S0 a4, struct S1 a5);
struct Sg0 { int m0; double m1; int m2; double m3; int m4; double m5; };
struct Sg1 { int m0; double m1; int m2; struct Sg0 m3; };
struct Sg2 { int m0; double m1; };
// abifuzz: musttail (_, _, _, _, a3)
void g(long a0, struct Sg1 a1, struct Sg2 a2, struct Sg2 a3, struct Sg2 a4);
