// abifuzz: format 1
// abifuzz: cause an aligned struct of no size is not ignored on the stack: it aligns the next argument
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S { __int128 none[0]; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct S arg9, long arg10);
struct Empty {} __attribute__((aligned(16)));
void g(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct Empty arg9, long arg10);
typedef int Vector __attribute__((vector_size(16)));
struct NoVectors { Vector none[0]; };
void h(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct NoVectors arg9, long arg10);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 {} __attribute__((aligned(8)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long long arg7, struct S0 arg8, long arg9);
struct Sg0 { double m0[0]; };
void g(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct Sg0 arg9, long arg10);
struct Sh0 {};
typedef struct Sh0 Th0 __attribute__((aligned(8)));
void h(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, Th0 arg9, long arg10);
struct Si0 { int :0; } __attribute__((aligned(8)));
void i(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct Si0 arg9, long arg10);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 {} __attribute__((aligned(8)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct S0 arg9, long arg10);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 14.0.6: clang++-14
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 { int m0[0] __attribute__((aligned(16))); };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct S0 arg9, long arg10);
