// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7: clang-19
// abifuzz: fixed clang 22.1.8
// abifuzz: cause a musttail call copies a stacked struct over its own return address
// abifuzz: report https://github.com/llvm/llvm-project/issues/56891
struct S0 { int m0; };
struct S1 { double m0; struct S0 m1; };
// abifuzz: musttail (_)
void f(struct S1 a0);
