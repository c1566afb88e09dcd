// abifuzz: format 1
// abifuzz: cause Zig does not tell LLVM a record's alignment, so one that is aligned to 16 gets neither an even register nor an aligned stack slot, and a packed long double gets an aligned slot
// abifuzz: target aarch64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
struct S0 { __int128 m0; };
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
struct S0 { int m0 __attribute__((aligned(16))); };
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 { __int128 m0; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct S0 arg9);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 { int m0 __attribute__((aligned(16))); };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct S0 arg9);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 { __int128 m0; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct S0 arg9);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 { int m0 __attribute__((aligned(16))); };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct S0 arg9);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { __int128 m0; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0 __attribute__((aligned(16))); };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 { double m0 __attribute__((aligned(16))); double m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8, struct S0 arg9);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 { long double m0; } __attribute__((packed));
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8, struct S0 arg9);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { long double m0; } __attribute__((packed));
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8, struct S0 arg9, ...);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 { long double m0; } __attribute__((packed));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct S0 arg9);
