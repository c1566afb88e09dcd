// abifuzz: format 1
// abifuzz: cause without AVX, a 32-byte vector is split in two, and each half is passed by its own reference
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
typedef int V0 __attribute__((vector_size(32)));
void f(V0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
typedef int V0 __attribute__((vector_size(32)));
__attribute__((ms_abi)) void f(V0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
typedef int V0 __attribute__((vector_size(128)));
void f(double arg0, V0 arg1, V0 arg2);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
typedef int V0 __attribute__((vector_size(128)));
__attribute__((ms_abi)) void f(double arg0, V0 arg1, V0 arg2);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
typedef int V0 __attribute__((vector_size(128)));
void f(double arg0, V0 arg1, V0 arg2);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: opt 2
// abifuzz: shape pointer
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, caller+callee
typedef int V0 __attribute__((vector_size(16)));
typedef int V1 __attribute__((vector_size(32)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, V0 arg8, long arg9, V1 arg10, long arg11, V0 arg12, V1 arg13, V1 arg14, V1 arg15, V1 arg16);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: opt 2
// abifuzz: shape pointer
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, caller+callee
typedef int V0 __attribute__((vector_size(32)));
typedef char V1 __attribute__((vector_size(2)));
struct S0 { int m0; V0 m1; };
void f(long arg0, long arg1, long arg2, long arg3, V0 arg4, V1 arg5, long arg6, V0 arg7, V0 arg8, V0 arg9, V0 arg10, struct S0 arg11);
