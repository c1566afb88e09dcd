// abifuzz: format 1
// abifuzz: cause clang's callers pass a variadic vector above 16 bytes by reference, and its va_arg reads it by value
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, ppc64.odd-vector, against itself
typedef int V0 __attribute__((vector_size(32)));
// abifuzz: varargs V0
void f(long arg0, ...);
