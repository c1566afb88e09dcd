// abifuzz: format 1
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
// abifuzz: cause in riscv_vls_cc, the copy of a vector that is passed by reference is aligned as its registers are, and not to its size as clang's type is
typedef int V0 __attribute__((vector_size(128)));
typedef int V1 __attribute__((vector_size(64)));
typedef char V2 __attribute__((vector_size(1)));
struct S0 { V2 m0; V2 m1[1]; };
__attribute__((riscv_vls_cc(128))) void f(V0 arg0, V0 arg1, V1 arg2, V2 arg3, struct S0 arg4);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef char V0 __attribute__((vector_size(1)));
typedef int V1 __attribute__((vector_size(32)));
struct S0 { V1 m0; V1 m1; };
struct S1 { V0 m0; V0 m1[1]; };
__attribute__((riscv_vls_cc(128))) void f(V0 arg0, V1 arg1, struct S0 arg2, struct S0 arg3, struct S0 arg4, V1 arg5, struct S1 arg6);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef char V0 __attribute__((vector_size(1)));
typedef int V1 __attribute__((vector_size(128)));
typedef char V2 __attribute__((vector_size(128)));
typedef int V3 __attribute__((vector_size(32)));
struct S0 { V0 m0; V3 m1[1]; };
__attribute__((riscv_vls_cc(128))) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, V0 arg10, V1 arg11, V2 arg12, struct S0 arg13);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef char V0 __attribute__((vector_size(1)));
typedef int V1 __attribute__((vector_size(32)));
typedef int V2 __attribute__((vector_size(128)));
struct S0 { V1 m0; V1 m1; V1 m2; };
typedef int V3 __attribute__((vector_size(64)));
struct S1 { V3 m0[2]; };
__attribute__((riscv_vls_cc(128))) void f(V0 arg0, V1 arg1, V1 arg2, V2 arg3, struct S0 arg4, struct S1 arg5);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef char V0 __attribute__((vector_size(1)));
typedef int V1 __attribute__((vector_size(128)));
typedef int V2 __attribute__((vector_size(256)));
struct S0 { V0 m0; V0 m1[1]; };
__attribute__((riscv_vls_cc(128))) void f(V0 arg0, V1 arg1, V1 arg2, V2 arg3, struct S0 arg4);
