// abifuzz: format 1
// abifuzz: cause gcc gives a struct of no size a register, but no word of the stack
// abifuzz: report https://github.com/llvm/llvm-project/pull/217065
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 {};
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6, long arg7);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
struct S0 {};
struct S1 { int m0; long m1; };
// abifuzz: varargs struct S1
void f(long arg0, long arg1, long arg2, long arg3, struct S0 arg4, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, l0, sparc64.preserved, caller
struct S0 {};
// abifuzz: tailcall ()
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, sparc64.stack, caller
struct S0 {};
struct S1 { int m0; };
void f(long arg0, long arg1, long arg2, long arg3, struct S0 arg4, struct S1 arg5, double arg6);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, sparc64.aligned-empty, against itself
struct S0 { __int128 m0[0]; };
// abifuzz: varargs long
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, caller
struct S0 {};
typedef void *abifuzz_static_chain;
void f(abifuzz_static_chain arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, struct S0 arg7, long arg8);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, sparc64.aligned-empty, against itself
typedef int V0 __attribute__((vector_size(16)));
struct S0 { V0 m0[0]; };
// abifuzz: varargs long
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, l0, sparc64.preserved, caller
struct S0 {};
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, between toolchains
struct S0 {} __attribute__((aligned(16)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5, long arg6);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 {};
struct S1 { int m0; long m1; };
void f(long arg0, long arg1, long arg2, long arg3, struct S0 arg4, struct S1 arg5);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, sparc64.aligned-empty, against itself
struct S0 {} __attribute__((aligned(16)));
// abifuzz: varargs long
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5, ...);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, sparc64.stack, caller
struct S0 {};
// abifuzz: tailcall ()
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 {};
struct S1 { int m0; float m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5, struct S1 arg6);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, between toolchains
struct S0 { __int128 m0[0]; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5, long arg6);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, sparc64.stack, caller
struct S0 { int m0 __attribute__((aligned(16))); };
struct S1 {};
void f(long arg0, struct S0 arg1, long arg2, long arg3, struct S1 arg4);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, sparc64.stack, caller
struct S0 { __int128 m0; };
struct S1 {};
void f(struct S0 arg0, long arg1, long arg2, long arg3, long arg4, struct S1 arg5);
