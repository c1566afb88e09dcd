// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7: clang-19
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: cause a musttail call copies a stacked struct over its own return address
// abifuzz: report https://github.com/llvm/llvm-project/issues/56891
struct S0 { int m0; long m1; int m2; };
// abifuzz: musttail (_)
void f(struct S0 a0);
