// abifuzz: format 1
// abifuzz: cause a preserve_most function that realigns its stack uses x9 for that, and has not saved it
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, x9, preserve.most, caller+callee
struct S0 { int m0 __attribute__((aligned(32))); };
// abifuzz: tailcall ()
__attribute__((preserve_most)) void f(struct S0 arg0);
struct Sg0 { double m0 __attribute__((aligned(32))); double m1; double m2; double m3; };
// abifuzz: musttail (_)
__attribute__((preserve_most)) void g(struct Sg0 arg0);

// abifuzz: form
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, x9, preserve.most, caller+callee
struct Sg0 { double m0 __attribute__((aligned(32))); double m1; double m2; double m3; };
// abifuzz: musttail (_)
__attribute__((preserve_most)) void g(struct Sg0 arg0);

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, x9, preserve.most, caller+callee
struct S0 { int m0 __attribute__((aligned(32))); };
// abifuzz: tailcall ()
__attribute__((preserve_most)) void f(struct S0 arg0);
struct Sg0 { double m0 __attribute__((aligned(32))); double m1; double m2; double m3; };
// abifuzz: musttail (_)
__attribute__((preserve_most)) void g(struct Sg0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, x9, preserve.most, caller+callee
struct S0 { int m0 __attribute__((aligned(32))); };
// abifuzz: tailcall ()
__attribute__((preserve_most)) void f(struct S0 arg0);
struct Sg0 { double m0 __attribute__((aligned(32))); double m1; double m2; double m3; };
// abifuzz: musttail (_)
__attribute__((preserve_most)) void g(struct Sg0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, x9, preserve.all, caller+callee
typedef int T0 __attribute__((aligned(32)));
// abifuzz: musttail (_)
__attribute__((preserve_all)) void f(T0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, x9, preserve.all, callee
struct S0 { double m0 __attribute__((aligned(32))); double m1; double m2; double m3; };
// abifuzz: tailcall c ()
__attribute__((preserve_all)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, x9, preserve.most, callee
struct S0 { double m0 __attribute__((aligned(32))); double m1; double m2; double m3; };
// abifuzz: tailcall c ()
__attribute__((preserve_most)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, x9, preserve.all, caller+callee
typedef int T0 __attribute__((aligned(32)));
// abifuzz: tailcall (arg0)
__attribute__((preserve_all)) void f(T0 arg0);
