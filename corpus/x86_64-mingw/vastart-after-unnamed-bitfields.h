// abifuzz: format 1
// abifuzz: cause in Microsoft's x64 convention, gcc's va_start does not count the register of a named struct of only unnamed bit-fields
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, callee
struct S0 { int :1; };
// abifuzz: varargs long
void f(struct S0 arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, callee
struct S0 { int :1; };
// abifuzz: varargs long
__attribute__((ms_abi)) void f(struct S0 arg0, ...);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, callee
struct S0 { int :1; };
// abifuzz: varargs long
void f(long arg0, long arg1, long arg2, struct S0 arg3, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, callee
struct S0 { int :1; };
// abifuzz: varargs long
__attribute__((ms_abi)) void f(long arg0, long arg1, long arg2, struct S0 arg3, ...);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-stack, callee
// abifuzz: language c++
struct S0 {};
// abifuzz: varargs long
void f(struct S0 arg0, ...);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-slot, callee
// abifuzz: language c++
struct S0 {};
// abifuzz: varargs long
void f(long arg0, long arg1, long arg2, struct S0 arg3, ...);
