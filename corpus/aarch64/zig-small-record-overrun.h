// abifuzz: format 1
// abifuzz: cause the callee stores whole registers into room for a smaller record, and the optimiser drops the value
// abifuzz: report https://github.com/ziglang/zig/issues/13830 (variant)
// abifuzz: target aarch64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int m0; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, callee
union U0 { float m0; float m1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { double m0; int m1; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, callee
union U0 { char m0 __attribute__((aligned(2))); };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, callee
union U0 { int m0 __attribute__((aligned(8))); };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target aarch64-apple
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int m0; long m1; };
struct S1 { int m0; };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint clobbered, x29, aapcs64.preserved, callee
struct S0 { int m0; };
void f(struct S0 arg0);
