// abifuzz: format 1
// abifuzz: cause clang++ ignores a zero-width bit-field when it tests homogeneity, which ELFv2 says that it stops
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
// abifuzz: language c++
struct S0 { float m0; float m1; int :0; };
void f(struct S0 arg0);
