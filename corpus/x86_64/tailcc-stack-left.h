// abifuzz: format 1
// abifuzz: cause a caller of tailcc reserves more than its callee pops, and never frees the rest
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
struct S0 { int m0; int m1; int m2; };
// abifuzz: llvm tailcc
void f(long arg0, long arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, double arg8, double arg9, struct S0 arg10, __int128 arg11, double arg12);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
typedef char V0 __attribute__((vector_size(2)));
// abifuzz: llvm tailcc
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, V0 arg8, double arg9);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
struct S0 { int m0; double m1; };
// abifuzz: llvm tailcc
void f(long arg0, struct S0 arg1, long arg2);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
// abifuzz: llvm tailcc
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, __int128 arg6, long arg7);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
// abifuzz: llvm tailcc
void f(double arg0, float arg1);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
// abifuzz: llvm tailcc
void f(long arg0, long arg1, double arg2, long arg3);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint overwritten, llvm.frame, against itself
// abifuzz: llvm tailcc
void f(long arg0, long arg1, double arg2, double arg3, double arg4, double arg5, long arg6);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, llvm.frame, against itself
// abifuzz: llvm tailcc
void f(long arg0, long arg1, double arg2, long arg3);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
__attribute__((swiftasynccall)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, __int128 arg6, long arg7);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
__attribute__((swiftasynccall)) void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, long double arg8, double arg9);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
typedef char V0 __attribute__((vector_size(2)));
struct S0 { float m0; V0 m1; };
// abifuzz: llvm tailcc
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, struct S0 arg7, double arg8);
