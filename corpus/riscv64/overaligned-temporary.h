// abifuzz: format 1
// abifuzz: cause gcc aligns its temporary for a result, or for a copy of an argument, no further than the stack is aligned
// abifuzz: target aarch64
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S { int n __attribute__((aligned(32))); };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target arm
// abifuzz: target i386
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S { int n __attribute__((aligned(32))); };
struct S f(void);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V __attribute__((vector_size(32)));
void f(V arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V __attribute__((vector_size(32)));
V f(void);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target arm
// abifuzz: target i386
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S { long a, b, c, d, e; };
typedef struct S T __attribute__((aligned(32)));
T f(void);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int T __attribute__((aligned(32)));
struct S { T n; };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target arm
// abifuzz: target i386
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int T __attribute__((aligned(32)));
struct S { T n; };
struct S f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S { int n __attribute__((aligned(32))); };
__attribute__((ms_abi)) void f(struct S arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int T __attribute__((aligned(32)));
struct S { T n; };
__attribute__((ms_abi)) void f(struct S arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V __attribute__((vector_size(32)));
struct S { V v; };
__attribute__((ms_abi)) void f(struct S arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S { int n __attribute__((aligned(32))); };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S { int n __attribute__((aligned(32))); };
struct S f(void);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S { long a, b, c, d, e; };
typedef struct S T __attribute__((aligned(32)));
T f(void);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int T __attribute__((aligned(32)));
struct S { T n; };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int T __attribute__((aligned(32)));
struct S { T n; };
struct S f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target riscv32-ilp32e
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S0 { int m0; double m1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv32-ilp32e
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S0 { int m0; double m1; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S { int n __attribute__((aligned(32))); };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S { int n __attribute__((aligned(32))); };
struct S f(void);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S { int n __attribute__((aligned(32))); };
struct S f(void);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S { long a, b, c, d, e; };
typedef struct S T __attribute__((aligned(32)));
T f(void);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S { long a, b, c, d, e; };
typedef struct S T __attribute__((aligned(32)));
T f(void);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int T __attribute__((aligned(32)));
struct S { T n; };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int T __attribute__((aligned(32)));
struct S { T n; };
struct S f(void);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int T __attribute__((aligned(32)));
struct S { T n; };
struct S f(void);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S0 { int m0 __attribute__((aligned(32))); };
struct S0 f(void);

// abifuzz: form
// abifuzz: target riscv32-ilp32e
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
long double f(void);

// abifuzz: form
// abifuzz: target riscv32-ilp32e
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V0 __attribute__((vector_size(16)));
void f(V0 arg0);

// abifuzz: form
// abifuzz: target riscv32-ilp32e
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
void f(long double arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S0 { int m0 __attribute__((aligned(32))); };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V0 __attribute__((vector_size(32)));
struct S0 { int m0; };
__attribute__((ms_abi)) void f(V0 arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S0 { int m0; int m1 __attribute__((aligned(32))); };
struct S0 f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S0 { int m0; long m1; };
typedef int V0 __attribute__((vector_size(32)));
__attribute__((ms_abi)) void f(struct S0 arg0, V0 arg1);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S0 { int m0; long m1; };
typedef int V0 __attribute__((vector_size(32)));
__attribute__((ms_abi)) struct S0 f(V0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V0 __attribute__((vector_size(32)));
typedef char V1 __attribute__((vector_size(1)));
__attribute__((ms_abi)) void f(V0 arg0, V1 arg1);
