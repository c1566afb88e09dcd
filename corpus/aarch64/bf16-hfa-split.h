// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7: clang-19
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: cause an HFA of __bf16 that does not fit is split between the last SIMD registers and the stack
struct S0 { __bf16 m0; __bf16 m1; __bf16 m2; __bf16 m3; };
void f(double a0, double a1, double a2, double a3, double a4, struct S0 a5);
