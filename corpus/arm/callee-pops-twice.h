// abifuzz: format 1
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
// abifuzz: fingerprint overwritten, llvm.frame, against itself
// abifuzz: cause after a call whose callee pops 8 bytes, the caller takes 16 from the stack pointer
__attribute__((swiftasynccall)) void f(long arg0, long arg1, long arg2, long arg3, long arg4);
// abifuzz: llvm tailcc
void g(long arg0, long arg1, long arg2, long long arg3);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, swift.async.pops, caller
__attribute__((swiftasynccall)) void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
__attribute__((swiftasynccall)) void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
// abifuzz: llvm tailcc
void f(long arg0, long arg1, long arg2, long arg3, long arg4);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 {};
struct S1 { int m0; long long m1; };
__attribute__((swiftasynccall)) void f(struct S0 arg0, struct S1 arg1, long arg2);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
typedef int V0 __attribute__((vector_size(16)));
__attribute__((swiftasynccall)) void f(long arg0, V0 arg1);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, swift.async.pops, caller
__attribute__((swiftasynccall)) void f(long arg0, long arg1, long arg2, long arg3, long arg4);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
struct S0 { int m0; long long m1; int m2; };
// abifuzz: llvm tailcc
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 0
// abifuzz: shape pointer
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
// abifuzz: llvm tailcc
void f(long arg0, long arg1, long arg2, long arg3, long arg4);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, swift.async.pops, caller
__attribute__((swiftasynccall)) void f(long arg0, long arg1, long arg2, long long arg3);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 0
// abifuzz: shape grouped
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, r4, aapcs32.preserved, caller
__attribute__((swiftasynccall)) void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, long arg8, long arg9, long arg10, long arg11, long arg12, long long arg13, long arg14, long long arg15, long arg16);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 0
// abifuzz: shape pointer
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
// abifuzz: llvm tailcc
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { int m0; int m1; };
__attribute__((swiftasynccall)) void f(long arg0, long arg1, void *arg2 __attribute__((swift_async_context)), struct S0 arg3);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
struct S0 { int m0; long long m1; int m2; };
// abifuzz: llvm tailcc
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, swift.async.pops, caller
__attribute__((swiftasynccall)) void f(long arg0, long long arg1, long arg2);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
// abifuzz: llvm tailcc
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8);
