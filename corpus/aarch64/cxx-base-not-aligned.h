// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
// abifuzz: cause clang 14 leaves a base out of a class's natural alignment, and so does not start it at an even register
// abifuzz: language c++
struct S0 { int m0 __attribute__((aligned(16))); };
struct S1 : S0 {};
void f(long arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
// abifuzz: language c++
struct S0 { __int128 m0; };
struct S1 : S0 {};
void f(long arg0, struct S1 arg1);
