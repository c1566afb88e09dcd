// abifuzz: format 1
// abifuzz: cause Zig does not look into an array, so a struct of an array of floats goes in general registers
// abifuzz: report https://github.com/ziglang/zig/issues/21245
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { float m0[1]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, caller+callee
union U0 { float m0[1] __attribute__((aligned(8))); };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { float m0[1]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { float m0[2]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { float m0[2]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { float m0[2]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64-apple
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { float m0[2]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { float m0[2]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { float m0[2] __attribute__((aligned(32))); };
struct S0 f(long arg0, ...);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { double m0[4]; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, struct S0 arg5);
