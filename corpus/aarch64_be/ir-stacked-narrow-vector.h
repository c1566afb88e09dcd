// abifuzz: format 1
// abifuzz: cause on big-endian AArch64, the caller stacks a vector of one byte at the start of its slot, and the callee reads the end
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
typedef char V0 __attribute__((vector_size(1)));
// abifuzz: llvm ccc
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, V0 arg8);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
typedef char V0 __attribute__((vector_size(1)));
struct S0 { V0 m0; V0 m1; V0 m2; V0 m3; };
// abifuzz: llvm ccc
void f(double arg0, double arg1, double arg2, double arg3, double arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
typedef char V0 __attribute__((vector_size(1)));
struct S0 { float m0; float m1; float m2; float m3; V0 m4; };
// abifuzz: llvm ccc
void f(double arg0, double arg1, double arg2, double arg3, struct S0 arg4);
