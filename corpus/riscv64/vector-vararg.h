// abifuzz: format 1
// abifuzz: target riscv64
// abifuzz: target riscv32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause clang passes a variadic vector in v8 and reads it in place, where the psABI passes it by reference
#include <riscv_vector.h>
// abifuzz: varargs vint8mf8_t
void f(long a0, ...);
