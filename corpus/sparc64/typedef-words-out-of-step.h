// abifuzz: format 1
// abifuzz: cause gcc skips a register for a struct by its typedef's alignment, but a word of the stack only if that or the struct's mode is aligned to exactly 16
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
typedef int T0[3] __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(32)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, T1 arg7);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
typedef float V0 __attribute__((vector_size(4)));
typedef int V1 __attribute__((vector_size(16)));
union U0 { V0 m0; V1 m1; };
typedef union U0 T0 __attribute__((aligned(32)));
struct S0 { int m0; long m1; };
// abifuzz: varargs struct S0
void f(long arg0, T0 arg1, long arg2, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, sparc64.typedef-align, against itself
struct S0 { int m0 __attribute__((aligned(16))); };
typedef struct S0 T0 __attribute__((aligned(1)));
// abifuzz: varargs long
void f(long arg0, T0 arg1, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, caller
typedef int V0 __attribute__((vector_size(16)));
struct S0 { int m0; V0 m1[]; };
typedef struct S0 T0 __attribute__((aligned(32)));
// abifuzz: varargs T0
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, ...);
