// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: cause a callee aligns a stacked parameter from its frame pointer, not from the argument area
struct S { int n __attribute__((aligned(32))); };
void f(struct S a0);
struct Empty {} __attribute__((aligned(32)));
// abifuzz: varargs long
void g(long a0, long a1, long a2, long a3, long a4, long a5, struct Empty a6, ...);
