// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: cause packed does not override the alignment of a typedef
typedef int lowered __attribute__((aligned(2)));
struct S { lowered n; } __attribute__((packed));
void f(struct S a0);
