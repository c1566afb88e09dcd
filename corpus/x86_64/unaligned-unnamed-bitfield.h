// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, x86-64.unnamed-bitfield, between toolchains
// abifuzz: cause gcc takes a bit-field that is as wide as an integer type for that type, and so sends to memory a struct in which that is unaligned
struct S0 { int :16; };
struct S1 { int m0:1; struct S0 m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
#pragma pack(push, 1)
struct S0 { long m0:64; };
#pragma pack(pop)
struct S1 { int m0; struct S0 m1; };
void f(struct S1 arg0);
