// abifuzz: format 1
// abifuzz: cause callers pass an empty class as one byte, but va_arg steps over its whole size
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-stack, callee
// abifuzz: language c++
struct __attribute__((aligned(16))) S0 {};
// abifuzz: varargs struct S0, long
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-stack, callee
// abifuzz: language c++
struct S0 { long long :0; };
// abifuzz: varargs struct S0, long
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, aapcs32.no-named-member, against itself
struct S0 { long long :1; };
// abifuzz: varargs struct S0, long
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-register, callee
// abifuzz: language c++
struct __attribute__((aligned(32))) S0 {};
// abifuzz: varargs struct S0, long
void f(long arg0, ...);
