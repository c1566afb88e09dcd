// abifuzz: format 1
// abifuzz: cause a musttail call passes the address of a copy in the frame that it has just freed
// abifuzz: report https://github.com/llvm/llvm-project/issues/56435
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
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint freed-copy, tail.copy, caller
struct S0 { long long m0; long long m1; long long m2; long long m3; long long m4; };
// abifuzz: musttail (_)
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv32
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: fingerprint freed-copy, tail.copy, caller
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0; long long m1; int m2; };
// abifuzz: musttail (_)
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: fingerprint freed-copy, tail.copy, caller
// abifuzz: fingerprint misplaced, lost, caller
typedef int V0 __attribute__((vector_size(16)));
// abifuzz: musttail (_)
void f(V0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: fails clang 22.1.8: clang-22:sdag
// abifuzz: fingerprint freed-copy, tail.copy, caller
struct S0 { int m0; long m1; int m2; long m3; int m4; };
// abifuzz: musttail (_)
__attribute__((swiftcall)) void f(struct S0 arg0);
struct Sg0 { int m0; long m1; };
// abifuzz: musttail (_)
__attribute__((ms_abi)) void g(struct Sg0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: target arm
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint freed-copy, tail.copy, caller
struct S0 { long long m0; long long m1; long long m2; long long m3; long long m4; };
// abifuzz: musttail ()
__attribute__((swiftasynccall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0; long m1; };
// abifuzz: musttail (_, _, _, _, _)
void f(struct S0 arg0, long arg1, long arg2, long arg3, long arg4);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint freed-copy, tail.copy, caller
struct S0 { int m0; long long m1; long long m2; };
// abifuzz: musttail (_)
__attribute__((swiftcall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint freed-copy, tail.copy, caller
struct S0 { long long m0; long long m1; long long m2; long long m3; long long m4; };
// abifuzz: musttail (_)
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint freed-copy, tail.copy, caller
struct S0 { int m0; long m1; int m2; };
// abifuzz: musttail (_)
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint freed-copy, tail.copy, caller
struct S0 { int m0; long m1; };
// abifuzz: musttail (_)
__attribute__((ms_abi)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint freed-copy, tail.copy, caller
struct S0 { int m0; long m1; };
// abifuzz: musttail (_)
__attribute__((ms_abi)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0; long m1; int m2; };
// abifuzz: musttail (_, _, _, _, _, _, _)
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0; long m1; int m2; long m3; int m4; };
// abifuzz: musttail (_, _, _, _, _, _, _, _)
__attribute__((swiftasynccall)) void f(struct S0 arg0);
