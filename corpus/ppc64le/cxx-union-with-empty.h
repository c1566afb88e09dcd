// abifuzz: format 1
// abifuzz: cause clang++ takes a union of a float and an empty class for homogeneous, and g++ does not
// abifuzz: report https://github.com/llvm/llvm-project/issues/99644 (variant)
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, cxx.no-supplement, between toolchains
// abifuzz: language c++
struct S0 {};
union U0 { float m0; struct S0 m1; };
void f(union U0 arg0, double arg1);
