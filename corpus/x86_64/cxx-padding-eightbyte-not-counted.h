// abifuzz: format 1
// abifuzz: cause clang does not count the vector register of a class whose first eightbyte is only padding, so it splits a later struct, and va_arg looks on the stack
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-register, caller+callee
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; double m1; };
struct S2 { int m0; double m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, struct S1 arg7, struct S2 arg8);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-stack, callee
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; double m1; };
// abifuzz: varargs struct S1
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; double m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, struct S1 arg8);
