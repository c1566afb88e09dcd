// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a caller keeps a local in the padding of an argument area that the callee pops, and that a tail call may fill
struct S0 { float m0; float m1; float m2; float m3; };
struct S1 { float m0; float m1; float m2; float m3; float m4; };
// abifuzz: llvm tailcc
// abifuzz: musttail (a1, a2)
void f(double a0, struct S0 a1, struct S1 a2);
