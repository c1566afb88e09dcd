// abifuzz: format 1
// abifuzz: cause clang 22 makes a guaranteed tail call as a bare jump, which neither stores the stacked arguments nor resizes their area
// abifuzz: report https://github.com/llvm/llvm-project/issues/199224
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
// abifuzz: fingerprint misplaced, lost, caller
// abifuzz: musttail ()
__attribute__((swiftasynccall)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6);
struct S0 { float m0; float m1; float m2; float m3; };
// abifuzz: musttail ()
__attribute__((swiftasynccall)) void h(double arg0, double arg1, double arg2, double arg3, double arg4, struct S0 arg5);
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, _, _, _, _, _)
void i(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: passes clang 14.0.6
// abifuzz: passes clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint moved, swift.async.pops, caller
// abifuzz: musttail (_, _, _, _, _, _, _, _)
__attribute__((swiftasynccall)) void f(void);

// abifuzz: form
// abifuzz: target i386
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, _, _, _)
void f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
struct S0 { int m0[7]; };
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(double arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(long arg0, long arg1, long arg2, long arg3, long arg4);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
struct S0 { int m0; int m1; int m2; int m3; };
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, _, _, _, _, _, _, _)
void f(void);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, _, _, _, _, _, _, _)
void f(void);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _)
void f(void);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(long arg0, long arg1, long arg2);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(double arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(long arg0, long arg1, long arg2);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
struct S0 { int m0; int m1; int m2; int m3; };
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(long arg0, long arg1, long arg2, struct S0 arg3);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _)
void f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
struct S0 { float m0; float m1; float m2; float m3; };
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(double arg0, double arg1, double arg2, double arg3, double arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
struct S0 { __int128 m0; __int128 m1; __int128 m2; };
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
typedef int V0 __attribute__((vector_size(64)));
// abifuzz: llvm tailcc
// abifuzz: musttail ()
void f(double arg0, double arg1, double arg2, double arg3, double arg4, V0 arg5);
