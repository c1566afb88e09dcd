// abifuzz: format 1
// abifuzz: cause a struct is flattened even in a variadic argument, or when its registers have run out
// abifuzz: target riscv64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
struct S0 { float m0; float m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, struct S0 arg7);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S0 { int m0; float m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, struct S0 arg8);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int m0; float m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, struct S0 arg8);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
struct S0 { float m0 __attribute__((aligned(16))); };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, struct S0 arg8, long arg9);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0; float m1; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { int m0; long m1; int m2; };
struct S1 { float m0 __attribute__((aligned(64))); };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, struct S0 arg8, struct S1 arg9);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-value, caller+callee
struct S0 { float m0 __attribute__((aligned(32))); };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, struct S0 arg8);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-value, caller+callee
struct S0 { int m0 __attribute__((aligned(32))); float m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, struct S0 arg8);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int m0; float m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, double arg6, double arg7, struct S0 arg8, struct S0 arg9, struct S0 arg10, double arg11, double arg12, double arg13, double arg14);
