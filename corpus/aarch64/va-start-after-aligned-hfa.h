// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
// abifuzz: cause gcc's va_start miscounts the padding before a stacked homogeneous aggregate that is aligned to 32
struct S0 { double m0 __attribute__((aligned(32))); double m1; double m2; double m3; };
// abifuzz: varargs double
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8, struct S0 arg9, ...);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { double m0 __attribute__((aligned(32))); double m1; double m2; double m3; };
// abifuzz: varargs double
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8, struct S0 arg9, ...);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { double m0 __attribute__((aligned(32))); double m1; double m2; double m3; };
// abifuzz: varargs long
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, double arg9, double arg10, double arg11, double arg12, double arg13, struct S0 arg14, ...);
