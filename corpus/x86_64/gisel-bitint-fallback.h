// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: cause when optimised, the callee takes a narrow _BitInt to be extended to 32 bits, but those bits are unspecified
struct S0 { float m0; float m1; };
void f(_BitInt(2) a0, struct S0 a1);
