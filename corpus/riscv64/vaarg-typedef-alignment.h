// abifuzz: format 1
// abifuzz: cause va_arg aligns as a typedef says, and callers as the underlying type does
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
// abifuzz: fingerprint misplaced, lost, riscv.typedef-align, against itself
typedef int lifted __attribute__((aligned(16)));
// abifuzz: varargs lifted
void f(long arg0, ...);
typedef int far __attribute__((aligned(32)));
// abifuzz: varargs far
void g(long arg0, long arg1, ...);
struct Wide { lifted n; };
typedef struct Wide lowered __attribute__((aligned(1)));
// abifuzz: varargs lowered
void h(long arg0, ...);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, callee
// abifuzz: fingerprint misplaced, lost, riscv.typedef-align, against itself
typedef int T0 __attribute__((aligned(8)));
// abifuzz: varargs T0
void f(long arg0, ...);
typedef int Tg0 __attribute__((aligned(16)));
// abifuzz: varargs Tg0
void g(long arg0, long arg1, ...);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, riscv.typedef-align, against itself
typedef long long loose __attribute__((aligned(4)));
// abifuzz: varargs loose
void f(int arg0, ...);

// abifuzz: form
// abifuzz: target aarch64-apple
// abifuzz: target arm64_32-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, callee
struct S0 { int m0; };
typedef struct S0 T0 __attribute__((aligned(16)));
// abifuzz: varargs T0
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, ...);

// abifuzz: form
// abifuzz: target arm64_32-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, callee
struct S0 { int m0; };
typedef struct S0 T0 __attribute__((aligned(8)));
// abifuzz: varargs T0
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, ...);

// abifuzz: form
// abifuzz: target arm64_32-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, callee
struct Sg0 { double m0; };
typedef struct Sg0 Tg0 __attribute__((aligned(1)));
// abifuzz: varargs long, Tg0
void g(long arg0, ...);

// abifuzz: form
// abifuzz: target wasm32
// abifuzz: target wasm32-multivalue
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, wasm.vararg.align, against itself
typedef double T0 __attribute__((aligned(1)));
// abifuzz: varargs long, T0
void f(long arg0, ...);
typedef int Tg0 __attribute__((aligned(32)));
// abifuzz: varargs Tg0
void g(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
struct S0 { int m0; double m1; };
typedef struct S0 T0 __attribute__((aligned(64)));
// abifuzz: varargs T0
void f(long arg0, ...);
struct Sg0 { int m0[4]; };
typedef struct Sg0 Tg0 __attribute__((aligned(32)));
// abifuzz: varargs Tg0
void g(long arg0, ...);
struct Sh0 { char m0; long long m1; };
typedef struct Sh0 Th0 __attribute__((aligned(16)));
// abifuzz: varargs Th0
void h(long arg0, ...);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
typedef int T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(32)));
// abifuzz: varargs T1
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
typedef int T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(32)));
// abifuzz: varargs T1
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target aarch64-apple
// abifuzz: target arm64_32-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, callee
typedef int T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(1)));
// abifuzz: varargs T1
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, ...);

// abifuzz: form
// abifuzz: target aarch64-apple
// abifuzz: target arm64_32-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int m0; };
typedef struct S0 T0 __attribute__((aligned(32)));
// abifuzz: varargs T0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
typedef int T0 __attribute__((aligned(32)));
// abifuzz: varargs T0
void f(long arg0, long arg1, ...);

// abifuzz: form
// abifuzz: target arm64_32-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, callee
struct S0 { int m0; };
typedef struct S0 T0 __attribute__((aligned(8)));
// abifuzz: varargs long, T0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
typedef double T0 __attribute__((aligned(32)));
// abifuzz: varargs T0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
typedef int V0 __attribute__((vector_size(16)));
typedef V0 T0 __attribute__((aligned(32)));
// abifuzz: varargs T0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
typedef int T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(32)));
// abifuzz: varargs T1
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
typedef int T0 __attribute__((aligned(32)));
// abifuzz: varargs T0
void f(long arg0, long arg1, ...);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
typedef int V0 __attribute__((vector_size(16)));
typedef V0 T0 __attribute__((aligned(32)));
// abifuzz: varargs T0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, ppc64.typedef-align, against itself
struct S0 { int m0; };
typedef struct S0 T0 __attribute__((aligned(16)));
// abifuzz: varargs T0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, ppc64.typedef-align, against itself
struct S0 {};
typedef struct S0 T0 __attribute__((aligned(16)));
// abifuzz: varargs T0, long
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, mips64.typedef-align, against itself
typedef long T0 __attribute__((aligned(16)));
// abifuzz: varargs T0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, mips64.typedef-align, against itself
struct S0 {};
typedef struct S0 T0 __attribute__((aligned(16)));
// abifuzz: varargs T0, long
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, sparc64.typedef-align, against itself
typedef int T0 __attribute__((aligned(16)));
// abifuzz: varargs T0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: passes clang 14.0.6
// abifuzz: passes clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
typedef int T0 __attribute__((aligned(32)));
// abifuzz: varargs T0
void f(long arg0, long arg1, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { float m0; };
typedef struct S0 T0 __attribute__((aligned(32)));
// abifuzz: varargs T0
void f(long arg0, long arg1, ...);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, i386.adjusted-align, against itself
typedef float V0 __attribute__((vector_size(8)));
typedef V0 T0 __attribute__((aligned(16)));
// abifuzz: varargs T0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// The caller is wrong too, as in sparc64/vararg-float-struct.h.
typedef float T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(32)));
// abifuzz: varargs T1
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, loongarch.typedef-align, against itself
typedef int T0 __attribute__((aligned(16)));
// abifuzz: varargs T0
void f(long arg0, ...);
