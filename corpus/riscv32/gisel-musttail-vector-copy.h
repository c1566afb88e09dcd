// abifuzz: format 1
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: cause a musttail call passes the address of a copy in the frame that it has just freed
// abifuzz: report https://github.com/llvm/llvm-project/issues/56435
typedef int V0 __attribute__((vector_size(16)));
// abifuzz: musttail (_)
void f(V0 a0);
