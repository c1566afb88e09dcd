// abifuzz: format 1
// abifuzz: cause a negative _BitInt is stored with zeros in its spare bits, not with its sign
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, spare-bits, layout.bitint
struct S0 { _BitInt(2) m0; };
void f(struct S0 arg0);
