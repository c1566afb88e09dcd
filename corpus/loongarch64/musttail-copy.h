// abifuzz: format 1
// abifuzz: cause a musttail call passes the address of a copy in the frame that it has just freed
// abifuzz: report https://github.com/llvm/llvm-project/pull/198965
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint freed-copy, tail.copy, caller
struct S0 { long long m0; long long m1; long long m2; long long m3; long long m4; };
// abifuzz: musttail (_)
void f(struct S0 arg0);
