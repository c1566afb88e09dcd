// abifuzz: format 1
// abifuzz: cause an indirect tail call from a preserve_most function keeps its target in x9, which the epilogue then restores
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
// abifuzz: musttail (arg8, arg9, arg10, _, _, _, _, _, _, _, _)
__attribute__((preserve_most)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10);
struct Sg0 { int m0; long m1; };
// abifuzz: tailcall (_, _, _, arg9, _, _, _, _, _, arg10, _)
__attribute__((preserve_most)) void g(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, struct Sg0 arg10);

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
// abifuzz: musttail (arg8, arg9, arg10, _, _, _, _, _, _, _, _)
__attribute__((preserve_most)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10);
struct Sg0 { int m0; long m1; };
// abifuzz: tailcall (_, _, _, arg9, _, _, _, _, _, arg10, _)
__attribute__((preserve_most)) void g(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, struct Sg0 arg10);

// abifuzz: form
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
struct S0 { int m0; };
// abifuzz: musttail (arg3, arg4, _, arg5, arg6, _, _)
__attribute__((preserve_most)) void f(struct S0 arg0, struct S0 arg1, long arg2, struct S0 arg3, struct S0 arg4, struct S0 arg5, struct S0 arg6);

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
struct S0 { int m0; double m1; int m2; };
// abifuzz: tailcall (arg7)
__attribute__((preserve_most)) struct S0 f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, double arg8);
struct Sg0 { int m0; double m1; };
// abifuzz: musttail (arg4, _, _, arg3, arg0, arg5)
__attribute__((preserve_most)) void g(struct Sg0 arg0, double arg1, struct Sg0 arg2, long arg3, struct Sg0 arg4, long arg5);

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
struct S0 { int m0; };
struct S1 { int m0; double m1; };
// abifuzz: tailcall (arg4, arg6)
__attribute__((preserve_most)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, float arg5, struct S0 arg6, struct S1 arg7);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
// abifuzz: tailcall (_, _, _, arg8, _, _, _, arg9, _, _, _, arg10)
__attribute__((preserve_most)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
// abifuzz: musttail (arg8, arg9, arg10, _, _, _, _, _, _, _, _)
__attribute__((preserve_most)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10);
struct Sg0 { int m0; long m1; };
// abifuzz: tailcall (_, _, _, arg9, _, _, _, _, _, arg10, _)
__attribute__((preserve_most)) void g(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, struct Sg0 arg10);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
// abifuzz: tailcall (_, _, _, arg8, _, _, _, arg9, _, _, _, arg10)
__attribute__((preserve_most)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
struct S0 { int m0; long m1; };
// abifuzz: musttail (_, _, _, _, _, _, _, arg7, arg8, arg9)
__attribute__((preserve_most)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, struct S0 arg8, struct S0 arg9);

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
struct S0 { int m0; double m1; };
// abifuzz: musttail (_, _, arg3, arg2, _, _)
__attribute__((preserve_most)) void f(long arg0, long arg1, struct S0 arg2, struct S0 arg3, long arg4, long arg5);
