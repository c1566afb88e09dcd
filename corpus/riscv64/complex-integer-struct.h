// abifuzz: format 1
// abifuzz: cause a struct that holds one complex integer is split over two registers, as if it were flattened
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S { _Complex int z; };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
// abifuzz: fingerprint misplaced, to-value, caller+callee
struct S0 { _Complex char m0; };
void f(struct S0 arg0);
struct Sg0 { _Complex int m0 __attribute__((aligned(16))); };
void g(struct Sg0 arg0);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
struct S0 { _Complex long long m0; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
// abifuzz: language c++
struct S0 {};
struct S1 { _Complex long m0; struct S0 m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, other-bytes, caller+callee
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; _Complex int m1; };
void f(struct S1 arg0);
