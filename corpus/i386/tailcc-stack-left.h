// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a caller of tailcc reserves more than its callee pops, and never frees the rest
struct S0 { int m0; double m1; };
// abifuzz: llvm tailcc
void f(long a0, struct S0 a1, long a2);
