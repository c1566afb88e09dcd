// abifuzz: format 1
// abifuzz: cause a struct with a real is left to LLVM though it finds too few registers, so it is split between them and the stack, or its two floats are stacked as a vector of 16 bytes
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int m0; double m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int m0; double m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, struct S0 arg8);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { float m0; double m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, struct S0 arg7);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 { float m0; float m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8, struct S0 arg9);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { float m0; float m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, double arg7, double arg8, double arg9, double arg10, double arg11, double arg12, double arg13, double arg14, struct S0 arg15, ...);
