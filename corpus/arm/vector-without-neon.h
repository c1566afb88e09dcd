// abifuzz: format 1
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22 -mfpu=vfpv3-d16
// abifuzz: fingerprint misplaced, later-register, caller+callee
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
// abifuzz: cause with VFP but no NEON, a vector is split into its elements, which are placed as scalars: integers go in core registers
// abifuzz: report https://github.com/llvm/llvm-project/issues/63320
typedef int quad __attribute__((vector_size(16)));
void f(quad arg0);
typedef char V __attribute__((vector_size(8)));
void g(long arg0, V arg1, ...);
struct Sh0 { double m0; };
typedef char Vh0 __attribute__((vector_size(8)));
struct Sh0 h(long arg0, Vh0 arg1, ...);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, caller+callee
typedef int V0 __attribute__((vector_size(16)));
typedef char V1 __attribute__((vector_size(16)));
struct S0 { V0 m0; V1 m1; };
void f(long arg0, long arg1, long arg2, double arg3, double arg4, double arg5, double arg6, double arg7, struct S0 arg8);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
typedef float V0 __attribute__((vector_size(16)));
void f(double arg0, V0 arg1);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
typedef float V0 __attribute__((vector_size(8)));
void f(float arg0, V0 arg1);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
typedef int V0 __attribute__((vector_size(8)));
typedef char V1 __attribute__((vector_size(8)));
typedef float V2 __attribute__((vector_size(8)));
struct S0 { V0 m0; V1 m1; V2 m2; };
void f(double arg0, double arg1, double arg2, struct S0 arg3);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
typedef char V0 __attribute__((vector_size(8)));
void f(V0 arg0, ...);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, caller+callee
typedef int V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; V0 m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
typedef double V0 __attribute__((vector_size(8)));
typedef float V1 __attribute__((vector_size(8)));
struct S0 { V0 m0; V1 m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, struct S0 arg7);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
typedef int V0 __attribute__((vector_size(8)));
void f(V0 arg0);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
typedef int V0 __attribute__((vector_size(8)));
typedef char V1 __attribute__((vector_size(8)));
typedef double V2 __attribute__((vector_size(8)));
struct S0 { V0 m0; V1 m1; V2 m2; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
typedef char V0 __attribute__((vector_size(8)));
void f(V0 arg0, ...);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
typedef char V0 __attribute__((vector_size(8)));
V0 f(void);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, aapcs32.odd-vector, between toolchains
typedef char V0 __attribute__((vector_size(32)));
void f(V0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
typedef char V0 __attribute__((vector_size(8)));
typedef void *abifuzz_static_chain;
V0 f(abifuzz_static_chain arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
typedef char V0 __attribute__((vector_size(8)));
void f(V0 arg0);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, other-bytes, caller+callee
typedef char V0 __attribute__((vector_size(8)));
typedef float V1 __attribute__((vector_size(8)));
struct S0 { V0 m0; V1 m1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, other-bytes, caller+callee
typedef __bf16 V0 __attribute__((vector_size(8)));
void f(V0 arg0);
