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
