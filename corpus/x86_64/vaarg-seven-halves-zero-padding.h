// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict model-suspect
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause clang's va_arg stores the padding after seven _Float16 over the va_list, which shows here only if the caller leaves it zero, as gcc does
struct S0 { _Float16 m0; _Float16 m1; _Float16 m2; _Float16 m3; _Float16 m4; _Float16 m5; _Float16 m6; };
// abifuzz: varargs struct S0, long
void f(long a0, long a1, long a2, long a3, long a4, long a5, ...);
