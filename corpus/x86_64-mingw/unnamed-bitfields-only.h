// abifuzz: format 1
// abifuzz: cause a stacked struct of only unnamed bit-fields takes no slot
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 { int :1; };
void f(long arg0, long arg1, long arg2, long arg3, struct S0 arg4, long arg5);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 { int :1; };
__attribute__((ms_abi)) void f(long arg0, long arg1, long arg2, long arg3, struct S0 arg4, long arg5);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, between toolchains
struct S0 { int :1; };
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned, win64.stack, caller
struct S0 { int :1; };
// abifuzz: va_list
// abifuzz: varargs long
void f(long arg0, long arg1, long arg2, long arg3, struct S0 arg4, ...);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
// abifuzz: language c++
struct S0 {};
void f(long arg0, long arg1, long arg2, long arg3, struct S0 arg4, long arg5);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, between toolchains
struct S0 { int :1; } __attribute__((aligned(32)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6, long arg7);
