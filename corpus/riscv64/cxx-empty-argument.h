// abifuzz: format 1
// abifuzz: cause an empty class takes no register, though it has a size
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
// abifuzz: language c++
struct S0 {};
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller
// abifuzz: language c++
struct S0 {};
struct S1 { ~S1(); };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
// abifuzz: language c++
struct S0 {};
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct __attribute__((aligned(32))) S0 {};
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct S0 arg9, long arg10);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
// abifuzz: language c++
struct __attribute__((aligned(32))) S0 {};
void f(struct S0 arg0);
