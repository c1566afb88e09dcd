// abifuzz: format 1
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: cause a struct of only unnamed bit-fields takes a register for gcc, and none for clang 14
struct S0 { int :1; };
void f(struct S0 a0, long a1);
