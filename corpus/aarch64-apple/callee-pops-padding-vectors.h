// abifuzz: format 1
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a caller keeps a local in the padding of an argument area that the callee pops, and that a tail call may fill
typedef char V0 __attribute__((vector_size(1)));
struct S0 { V0 m0; V0 m1; };
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, _, _, _, _, _, _)
void f(double a0, struct S0 a1);
