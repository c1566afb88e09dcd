// abifuzz: format 1
// abifuzz: target arm
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, aapcs32.packed-bitfield, between toolchains
// abifuzz: cause a packed struct with a long long bit-field starts at an even register only for gcc
struct S0 { long long m0:1; } __attribute__((packed));
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, aapcs32.packed-bitfield, between toolchains
struct S0 { long long m0:1; } __attribute__((packed));
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, aapcs32.packed-bitfield, between toolchains
struct S0 { int :1; int m0; };
struct S1 { long long :25; struct S0 m0; } __attribute__((packed));
void f(long arg0, struct S1 arg1);
