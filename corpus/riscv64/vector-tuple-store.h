// abifuzz: format 1
// abifuzz: target riscv64
// abifuzz: target riscv32
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause clang dies in instruction selection on a store of a tuple that another store follows
#include <riscv_vector.h>
struct S0 { int m0; };
void f(vint32m1x2_t a0, struct S0 a1);
