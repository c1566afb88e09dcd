// abifuzz: format 1
// abifuzz: target riscv64
// abifuzz: target riscv32
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: cause a musttail call passes the address of a copy in the frame that it has just freed
// abifuzz: report https://github.com/llvm/llvm-project/issues/56435
struct S0 { int m0; long long m1; int m2; };
// abifuzz: musttail (_)
void f(struct S0 a0);
