// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: i386-tcc
// abifuzz: cause packed does not override the alignment of a typedef
typedef int T0 __attribute__((aligned(2)));
struct S0 { T0 m0; } __attribute__((packed));
void f(struct S0 a0);
