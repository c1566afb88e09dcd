// abifuzz: format 1
// abifuzz: cause a union whose member is over-aligned is copied with the size of that member alone
// abifuzz: target aarch64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
union U0 { int m0 __attribute__((aligned(32))); };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
union U0 { int m0 __attribute__((aligned(8))); };
struct S0 { union U0 m0; int m1; int m2; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
union U0 { int m0 __attribute__((aligned(32))); };
union U1 { long m0; union U0 m1; };
void f(union U1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
union U0 { int m0 __attribute__((aligned(32))); };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0 __attribute__((aligned(32))); _Bool m1; };
union U0 { long m0; struct S0 m1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
union U0 { int m0 __attribute__((aligned(16))); };
union U0 f(void);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint clobbered, s11, riscv.preserved, caller
union U0 { char m0[16] __attribute__((aligned(32))); };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, union U0 arg9);
