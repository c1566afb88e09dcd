// abifuzz: format 1
// abifuzz: cause gcc passes a struct of an _Atomic double in a floating-point register, and clang in a general one
// abifuzz: report https://github.com/llvm/llvm-project/issues/222104 (variant)
// abifuzz: target mips64el
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, mips64.odd-member, between toolchains
struct S0 { _Atomic(double) m0; };
void f(struct S0 arg0);
