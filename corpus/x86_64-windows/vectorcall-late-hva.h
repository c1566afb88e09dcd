// abifuzz: format 1
// abifuzz: cause clang gives no stack slot to an HVA that is in registers and is the seventh or a later argument
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 { float m0; };
__attribute__((vectorcall)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6, long arg7);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, caller
struct S0 { float m0; };
__attribute__((vectorcall)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, struct S0 arg7);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: opt 2
// abifuzz: shape pointer
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, vectorcall.stack, caller
struct S0 { float m0; };
__attribute__((vectorcall)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, struct S0 arg7);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, caller
struct S0 { int m0; int m1; int m2; };
struct S1 { float m0; };
__attribute__((vectorcall)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6, struct S1 arg7);
