// abifuzz: format 1
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, later-register, callee
// abifuzz: cause gcc's va_arg aligns a struct as its typedef says, and callers as the struct does
struct S0 { int m0; };
typedef struct S0 T0 __attribute__((aligned(16)));
// abifuzz: varargs T0
void f(long arg0, long arg1, ...);

// abifuzz: form
// abifuzz: target riscv32-ilp32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, to-stack, callee
struct S0 { double m0; };
typedef struct S0 T0 __attribute__((aligned(16)));
// abifuzz: varargs T0
void f(long arg0, long arg1, long arg2, long arg3, long arg4, ...);

// abifuzz: form
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, to-stack, callee
struct S0 { int m0; };
typedef struct S0 T0 __attribute__((aligned(16)));
// abifuzz: varargs T0
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, ...);
