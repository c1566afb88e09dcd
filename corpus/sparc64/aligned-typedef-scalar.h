// abifuzz: format 1
// abifuzz: cause gcc's callee aligns a scalar as its typedef says, and its callers as the underlying type does
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, sparc64.typedef-align, against itself
typedef int T0 __attribute__((aligned(16)));
void f(long arg0, T0 arg1);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, between toolchains
// abifuzz: fingerprint misplaced, lost, sparc64.typedef-align, against itself
struct S0 { int m0 __attribute__((aligned(32))); };
typedef int T0 __attribute__((aligned(32)));
// abifuzz: varargs long
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6, T0 arg7, ...);
