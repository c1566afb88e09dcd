// abifuzz: format 1
// abifuzz: target riscv32
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause clang crashes on a first-class aggregate in which an integer or a vector that goes by reference has a member after it
struct S0 { float m0; float m1; float m2; _BitInt(65) m3; double m4; };
// abifuzz: llvm ccc
void f(double a0, double a1, double a2, double a3, double a4, struct S0 a5);
typedef char Vg0 __attribute__((vector_size(4)));
struct Sg0 { float m0; float m1; Vg0 m2; double m3[6]; };
// abifuzz: llvm ccc
void g(double a0, struct Sg0 a1);
