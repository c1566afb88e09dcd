// abifuzz: format 1
// abifuzz: cause flattening moves a bit-field beside a real as its whole declared type, so the real is sought at the wrong offset, or bytes past the struct are overwritten
// abifuzz: report https://github.com/llvm/llvm-project/pull/110690 (variant)
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, s0, riscv.preserved, callee
// abifuzz: fingerprint misplaced, lost, callee
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S {float x; long n:9;};
void f(struct S arg0);
struct N { long n; };
void g(struct N arg0, struct S arg1);
struct T { long n : 1; float x; };
void h(struct T arg0);
struct Unnamed { long : 18; float x; };
void i(struct Unnamed arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, s0, riscv.preserved, callee
struct S { float x; long n : 1; };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct N { int n; };
struct Blank { int : 1; };
struct S { float x; struct Blank b; int : 1; };
void f(struct N arg0, struct S arg1);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { int m0:1; float m1; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { int m0:1; _Float16 m1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, s0, riscv.preserved, callee
// abifuzz: fingerprint misplaced, lost, callee
typedef float T0 __attribute__((aligned(1)));
typedef int T1 __attribute__((aligned(1)));
struct S0 { T0 m0; T1 m1:1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int m0; };
struct S1 { float m0; long :1; };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target riscv64-lp64f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int m0; };
struct S1 { float m0; long :1; };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int m0; };
struct S1 { float m0; int m1:1; } __attribute__((packed));
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int m0; };
struct S1 { _Float16 m0; int m1:1; };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { int m0:1; float m1; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, s0, riscv.preserved, callee
struct S0 { float m0; int m1:1; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64-lp64f
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { int m0:1; float m1; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: opt 0
// abifuzz: shape pointer
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, riscv.stack, caller
struct S0 { float m0; long m1:1; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { long m0:1; float m1; };
void f(struct S0 arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { int :1; float m0; } __attribute__((packed));
void f(struct S0 arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 0
// abifuzz: shape weak
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, s0, riscv.preserved, caller
struct S0 { float m0; long m1:1; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
struct S0 { int m0; };
struct S1 { long m0:1; float m1; };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S0 { int m0; };
struct S1 { float m0; long m1:1; };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, s0, riscv.v.preserved, callee
#include <riscv_vector.h>
struct S0 { float m0; int m1:1; } __attribute__((packed));
vint16mf4_t f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { long :1; float m0; };
struct S1 { long :1; float m0; } __attribute__((packed));
void f(struct S0 arg0, struct S1 arg1);
