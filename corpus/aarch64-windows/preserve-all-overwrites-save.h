// abifuzz: format 1
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a preserve_all function puts a local or a stacked argument over the slot where it has saved a register
__attribute__((preserve_all)) void f(long a0);
struct Sg0 { int m0; int m1; int m2; };
// abifuzz: tailcall preserve_all ()
void g(struct Sg0 a0);
// abifuzz: tailcall preserve_all (a8)
__attribute__((preserve_most)) void h(double a0, double a1, double a2, double a3, double a4, double a5, double a6, double a7, double a8, double a9);
