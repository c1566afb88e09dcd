// abifuzz: format 1
// abifuzz: cause c_longdouble is binary128 in a vector register, where the target's C has IBM's pair of doubles
// abifuzz: report https://github.com/ziglang/zig/issues/20579
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-register, caller+callee
void f(long double arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
// abifuzz: varargs long double
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, to-register, caller+callee
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8, double arg9, double arg10, double arg11, double arg12, long double arg13);
