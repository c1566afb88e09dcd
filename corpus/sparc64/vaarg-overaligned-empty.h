// abifuzz: format 1
// abifuzz: cause va_arg aligns a struct of no size to 32, and callers to 16
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 {} __attribute__((aligned(32)));
// abifuzz: varargs struct S0, long
void f(long arg0, long arg1, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0[0]; };
// abifuzz: varargs struct S0, long
void f(long arg0, long arg1, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// The caller is wrong too, as in padding-after-float.h.
struct S0 {} __attribute__((aligned(32)));
// abifuzz: varargs struct S0, long
void f(float arg0, long arg1, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// The caller is wrong too, as in padding-after-int128.h.
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0[0]; };
// abifuzz: varargs struct S0, long
void f(long arg0, __int128 arg1, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// The caller is wrong too, as in padding-after-float.h.
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0[0]; };
// abifuzz: varargs struct S0, long
void f(float arg0, long arg1, ...);
