// abifuzz: format 1
// abifuzz: target riscv64
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: target arm64_32-apple
// abifuzz: target aarch64-windows
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a musttail call passes the address of a copy in the frame that it has just freed
// abifuzz: report https://github.com/llvm/llvm-project/issues/56435
struct S0 { long long m0; long long m1; long long m2; long long m3; long long m4; };
// abifuzz: musttail (_)
void f(struct S0 a0);
