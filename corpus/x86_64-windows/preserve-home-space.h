// abifuzz: format 1
// abifuzz: cause preserve_most and preserve_all have no home space: callers reserve none, and callees expect none
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, caller
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
// abifuzz: fingerprint not-copied, caller
__attribute__((preserve_most)) void f(void);
__attribute__((preserve_all)) void g(void);
struct S0 { int m0; int m1; int m2; };
__attribute__((preserve_most)) void h(struct S0 arg0);
__attribute__((preserve_all)) void i(struct S0 arg0);
__attribute__((preserve_most)) void j(long arg0, long arg1, long arg2, long arg3, long arg4);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, rax, preserve.all, caller
// abifuzz: fingerprint clobbered, rax, preserve.most, caller
// abifuzz: fingerprint clobbered, rcx, preserve.all, caller
// abifuzz: fingerprint clobbered, rcx, preserve.most, caller
// abifuzz: fingerprint clobbered, xmm0, preserve.all, caller
// abifuzz: tailcall ()
__attribute__((preserve_most)) void f(long arg0, long arg1, long arg2, long arg3);
// abifuzz: tailcall ()
__attribute__((preserve_all)) void g(long arg0, long arg1, double arg2);
// abifuzz: tailcall ()
__attribute__((preserve_all)) void h(double arg0, double arg1);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
// abifuzz: tailcall preserve_all (_, _, _, _, arg0)
void f(long arg0);
// abifuzz: tailcall preserve_most (_, _, _, _, arg0)
void g(long arg0);
// abifuzz: tailcall preserve_most (_, _, _, _, arg0)
__attribute__((sysv_abi)) void h(long arg0);
// abifuzz: tailcall preserve_all (_, _, _, _, arg0)
__attribute__((sysv_abi)) void i(long arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: target x86_64-windows
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, caller
__attribute__((preserve_most)) void f(void);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: target x86_64-windows
// abifuzz: opt 0
// abifuzz: shape pointer
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, win64.stack, caller
__attribute__((preserve_most)) void f(void);
