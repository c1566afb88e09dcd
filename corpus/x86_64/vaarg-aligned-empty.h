// abifuzz: format 1
// abifuzz: cause on x86-64, va_arg takes or aligns a stack slot for an empty struct, which callers ignore
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fixed clang 19.1.7
// abifuzz: passes clang 22.1.8
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, callee
struct S0 {};
struct S1 { struct S0 m0 __attribute__((aligned(32))); };
// abifuzz: varargs struct S1, long
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, ...);
typedef int Vg0 __attribute__((vector_size(32)));
struct Sg0 { Vg0 m0[0]; };
// abifuzz: varargs struct Sg0, long
void g(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fixed clang 19.1.7
// abifuzz: passes clang 22.1.8
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, x86-64.unnamed-bitfield, against itself
struct S0 { int :1; };
// abifuzz: varargs struct S0, double
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-slot, callee
// abifuzz: language c++
struct S0 {};
// abifuzz: varargs struct S0, long
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, ...);
