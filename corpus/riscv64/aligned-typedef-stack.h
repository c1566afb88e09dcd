// abifuzz: format 1
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, riscv.typedef-align, between toolchains
// abifuzz: cause alignment that a typedef adds or removes moves a stacked struct only for gcc
struct S {long p, q;};
typedef struct S lifted __attribute__((aligned(16)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, lifted arg9);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, riscv.typedef-align, between toolchains
typedef int T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(1)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, T1 arg9);

// abifuzz: form
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, riscv.typedef-align, between toolchains
struct S0 { double m0; };
typedef struct S0 T0 __attribute__((aligned(1)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, T0 arg9);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, riscv.typedef-align, between toolchains
struct S0 { int m0 __attribute__((aligned(8))); };
typedef struct S0 T0 __attribute__((aligned(1)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, T0 arg9);
