// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
// abifuzz: cause clang 14 passes an aligned empty class as one byte, where g++ and later clangs pass it by its size
// abifuzz: language c++
struct __attribute__((aligned(16))) S0 {};
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller
// abifuzz: language c++
struct __attribute__((aligned(16))) S0 {};
struct S1 { ~S1(); };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
// abifuzz: language c++
struct __attribute__((aligned(32))) S0 {};
void f(struct S0 arg0);
