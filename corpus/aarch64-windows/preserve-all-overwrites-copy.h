// abifuzz: format 1
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a preserve_all function puts a local or a stacked argument over the slot where it has saved a register
struct S0 { int m0; double m1; int m2; };
struct S1 { int m0; };
// abifuzz: tailcall preserve_all ()
void f(double a0, double a1, struct S0 a2, struct S1 a3);
