// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a caller of tailcc reserves more than its callee pops, and never frees the rest
typedef char V0 __attribute__((vector_size(2)));
// abifuzz: llvm tailcc
void f(double a0, double a1, double a2, double a3, double a4, double a5, double a6, double a7, V0 a8, double a9);
