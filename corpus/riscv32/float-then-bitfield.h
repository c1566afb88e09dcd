// abifuzz: format 1
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a bit-field after a float is moved as a whole int, past the end of a struct that aligning typedefs leave at five bytes
typedef float T0 __attribute__((aligned(1)));
typedef int T1 __attribute__((aligned(1)));
struct S0 { T0 m0; T1 m1:1; };
void f(struct S0 a0);
