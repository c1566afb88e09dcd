// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: fails clang 22.1.8: clang-22:sdag
// abifuzz: cause a musttail call passes the address of a copy in the frame that it has just freed
// abifuzz: report https://github.com/llvm/llvm-project/issues/56435
struct S0 { int m0; long m1; int m2; long m3; int m4; };
// abifuzz: musttail (_)
__attribute__((swiftcall)) void f(struct S0 a0);
struct Sg0 { int m0; long m1; };
// abifuzz: musttail (_)
__attribute__((ms_abi)) void g(struct Sg0 a0);
