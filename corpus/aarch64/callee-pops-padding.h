// abifuzz: format 1
// abifuzz: cause a caller keeps a local in the padding of an argument area that the callee pops, and that a tail call may fill
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
// abifuzz: fingerprint overwritten, swift.async.pops, caller
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, _, _, _, _, _, _)
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9);
__attribute__((swiftasynccall)) void g(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
struct S0 { float m0; float m1; float m2; float m3; };
struct S1 { float m0; float m1; float m2; float m3; float m4; };
// abifuzz: llvm tailcc
// abifuzz: musttail (arg1, arg2)
void f(double arg0, struct S0 arg1, struct S1 arg2);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
// abifuzz: fingerprint not-copied, caller
struct S0 { int m0; long m1; int m2; long m3; int m4; };
__attribute__((swiftasynccall)) void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8, struct S0 arg9);
struct Sg0 { int m0; long m1; int m2; long m3; int m4; };
struct Sg1 { int m0; long m1; int m2; long m3; int m4; long m5; };
__attribute__((swiftasynccall)) void g(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, struct Sg0 arg7, struct Sg1 arg8);

// abifuzz: form
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
typedef char V0 __attribute__((vector_size(1)));
struct S0 { V0 m0; V0 m1; };
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, _, _, _, _, _, _)
void f(double arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, _, _, _, _, _, _, _, _, _, _)
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, _, _, _, _, _, _, _, _, _, _)
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8, double arg9);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
struct S0 { float m0; float m1; float m2; float m3; };
struct S1 { float m0; float m1; float m2; float m3; float m4; };
// abifuzz: llvm tailcc
// abifuzz: musttail (arg1, arg2)
void f(double arg0, struct S0 arg1, struct S1 arg2);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, _, _, _, _, _, _, _, _, _, _)
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8, double arg9);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, _, _, _, _, _, _)
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9);

// abifuzz: form
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
struct S0 { int m0; long m1; int m2; long m3; int m4; };
__attribute__((swiftasynccall)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, struct S0 arg8);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
struct S0 { float m0; float m1; float m2; float m3; float m4; };
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, _, _, _, _, _, _)
void f(double arg0, double arg1, double arg2, double arg3, double arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
struct S0 { int m0; int m1[8]; };
// abifuzz: llvm tailcc
// abifuzz: musttail (arg1)
void f(long arg0, struct S0 arg1);
