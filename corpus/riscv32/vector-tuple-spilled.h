// abifuzz: format 1
// abifuzz: target riscv32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7: clang-19
// abifuzz: cause of a tuple that finds no run of registers, the caller stores every vector at the start of the copy
#include <riscv_vector.h>
void f(vint16mf4_t a0, vint32m4x2_t a1, vint32m2x3_t a2);
