// abifuzz: format 1
// abifuzz: cause on big-endian AArch64, clang cannot select the store of a vector of two bytes that it received on the stack
// abifuzz: target aarch64_be
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, Cannot select: store
typedef char V0 __attribute__((vector_size(2)));
// abifuzz: llvm ccc
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, V0 arg8);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, Cannot select: store
typedef char V0 __attribute__((vector_size(1)));
typedef char V1 __attribute__((vector_size(2)));
struct S0 { V0 m0; V0 m1; V1 m2; };
// abifuzz: llvm ccc
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, struct S0 arg6);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, Cannot select: store
typedef char V0 __attribute__((vector_size(1)));
struct S0 { V0 m0[8]; };
typedef char V1 __attribute__((vector_size(2)));
// abifuzz: llvm ccc
void f(struct S0 arg0, V1 arg1);
