// abifuzz: format 1
// abifuzz: cause a vector of one __int128 travels in two general registers when it is a result or in a struct, and on arm64_32 always
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
typedef __int128 V __attribute__((vector_size(16)));
V f(void);
struct S { V v; };
void g(struct S arg0);

// abifuzz: form
// abifuzz: target aarch64-apple
// abifuzz: target arm64_32-apple
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
typedef __int128 V0 __attribute__((vector_size(16)));
V0 f(void);
typedef __int128 Vg0 __attribute__((vector_size(16)));
struct Sg0 { Vg0 m0; };
void g(struct Sg0 arg0);

// abifuzz: form
// abifuzz: target arm64_32-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
typedef __int128 V0 __attribute__((vector_size(16)));
void f(V0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
typedef __int128 V __attribute__((vector_size(16)));
V f(void);
struct S { V v; };
void g(struct S arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
typedef __int128 V0 __attribute__((vector_size(16)));
typedef int V1 __attribute__((vector_size(16)));
struct S0 { V0 m0; V1 m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
typedef __int128 V0 __attribute__((vector_size(16)));
typedef int V1 __attribute__((vector_size(16)));
struct S0 { V0 m0; V1 m1; V1 m2; V1 m3; };
void f(long arg0, struct S0 arg1);
