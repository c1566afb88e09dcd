// abifuzz: format 1
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
// abifuzz: cause gcc returns each member of a struct of several __bf16 in s0, so only the last arrives
struct S0 { __bf16 m0; __bf16 m1; __bf16 m2; };
struct S0 f(long arg0, ...);
