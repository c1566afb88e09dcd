// abifuzz: format 1
// abifuzz: cause of a struct whose first eightbyte is only padding, va_arg reads the one register as the first eightbyte, not the second
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7: clang-19
// abifuzz: fixed clang 22.1.8
// abifuzz: fingerprint misplaced, lost, x86-64.unnamed-bitfield, against itself
struct S0 { long :33; int m0; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-register, callee
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; long m1; };
// abifuzz: varargs struct S1
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, callee
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; long m1; };
// abifuzz: varargs struct S1
void f(long arg0, long arg1, long arg2, long arg3, long arg4, ...);
