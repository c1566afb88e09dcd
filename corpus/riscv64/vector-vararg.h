// abifuzz: format 1
// abifuzz: target riscv64
// abifuzz: target riscv32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
// abifuzz: cause clang passes a variadic vector in v8 and reads it in place, where the psABI passes it by reference
#include <riscv_vector.h>
// abifuzz: varargs vint8mf8_t
void f(long arg0, ...);
struct S0 { int m0; long long m1; int m2; };
// abifuzz: varargs vint16mf4_t
void g(struct S0 arg0, vint32m1x2_t arg1, double arg2, ...);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: fingerprint misplaced, lost, callee
#include <riscv_vector.h>
// abifuzz: varargs vbool64_t
void f(long arg0, ...);
