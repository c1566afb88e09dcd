// abifuzz: format 1
// abifuzz: cause in preserve_none, a struct that belongs on the stack is passed by its address, and the caller makes no copy
// abifuzz: target x86_64
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { int m0; long m1; int m2; };
__attribute__((preserve_none)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { int m0; long m1; int m2; };
__attribute__((preserve_none)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { int m0; int m1[]; };
__attribute__((preserve_none)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { float m0; };
__attribute__((preserve_none)) void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, struct S0 arg8);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { float m0; double m1; };
__attribute__((preserve_none)) void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, struct S0 arg7);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { int m0; long m1; };
__attribute__((preserve_none)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { long double m0; };
__attribute__((preserve_none)) void f(struct S0 arg0);
