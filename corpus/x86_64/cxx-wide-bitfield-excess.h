// abifuzz: format 1
// abifuzz: cause the excess bits of a bit-field take a register for clang, and none for g++
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-register, between toolchains
// abifuzz: language c++
struct S0 { long m0:65; };
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-float-register, cxx.wide-bitfield, between toolchains
// abifuzz: language c++
struct S0 { long m0:65; float m1; };
void f(struct S0 arg0);
