// abifuzz: format 1
// abifuzz: cause in Microsoft's x64 convention, gcc's va_arg takes no slot for a struct that is empty or has only unnamed bit-fields, though callers give it a register
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int :1; };
// abifuzz: varargs struct S0, long
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int :1; };
// abifuzz: varargs struct S0, long
__attribute__((ms_abi)) void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 {};
// abifuzz: varargs struct S0, long
__attribute__((ms_abi)) void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, callee
// abifuzz: language c++
struct S0 {};
// abifuzz: varargs struct S0, long
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-register, caller+callee
// abifuzz: language c++
struct S0 {};
// abifuzz: varargs struct S0, struct S0, long
void f(long arg0, long arg1, long arg2, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int :1; };
// abifuzz: varargs struct S0, struct S0, long
__attribute__((ms_abi)) void f(long arg0, long arg1, long arg2, ...);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int :1; };
// abifuzz: varargs struct S0, struct S0, long
void f(long arg0, long arg1, long arg2, ...);
