// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: cause va_arg of an over-aligned struct of no size aligns the stack area, which callers do not
struct S0 {};
struct S1 { struct S0 m0 __attribute__((aligned(32))); };
// abifuzz: varargs struct S1, long
void f(long a0, long a1, long a2, long a3, long a4, long a5, ...);
typedef int Vg0 __attribute__((vector_size(32)));
struct Sg0 { Vg0 m0[0]; };
// abifuzz: varargs struct Sg0, long
void g(long a0, long a1, long a2, long a3, long a4, long a5, ...);
