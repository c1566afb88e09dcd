// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: cause va_arg of a struct of only unnamed bit-fields takes a stack slot, which callers do not give it
struct S0 { int :1; };
// abifuzz: varargs struct S0, double
void f(double a0, double a1, double a2, double a3, double a4, double a5, double a6, double a7, ...);
