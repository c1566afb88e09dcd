// abifuzz: format 1
// abifuzz: cause gcc passes a struct with a packed member in general registers, and clang its reals in floating-point ones
// abifuzz: report https://github.com/llvm/llvm-project/pull/214894
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, sparc64.odd-field, between toolchains
struct S0 { float m0; } __attribute__((packed));
void f(struct S0 arg0);
