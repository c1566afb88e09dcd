// abifuzz: format 1
// abifuzz: target wasm32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, against itself
// abifuzz: cause callers align a variadic 32-byte vector to 16, and va_arg to 32
typedef int V0 __attribute__((vector_size(32)));
struct S0 { int m0; int m1; };
// abifuzz: varargs V0, struct S0
void f(long arg0, ...);
