// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86conv.not-a-word, between toolchains
// abifuzz: cause in regparm, gcc gives a union of one float a register, and clang stacks it as it does a float
union U0 { float m0; };
__attribute__((regparm(1))) void f(union U0 arg0);
