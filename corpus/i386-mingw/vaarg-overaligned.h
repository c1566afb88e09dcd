// abifuzz: format 1
// abifuzz: cause gcc's caller aligns a variadic argument to 16 within the argument area, and va_arg aligns its address, on a stack that is aligned to 4
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fingerprint misplaced, lost, win32.overaligned, against itself
// abifuzz: varargs _Float128
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, win32.overaligned, against itself
typedef int T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, win32.overaligned, against itself
typedef int V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fingerprint misplaced, lost, win32.other-vector, against itself
typedef int V0 __attribute__((vector_size(16)));
// abifuzz: varargs V0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, win32.overaligned, between toolchains
typedef int T0 __attribute__((aligned(32)));
struct S0 { T0 m0; };
// abifuzz: varargs struct S0
void f(long arg0, ...);
