// abifuzz: format 1
// abifuzz: target riscv64
// abifuzz: target riscv32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
// abifuzz: cause in riscv_vls_cc, a struct of vectors that is passed by reference is laid out as a tuple of whole registers
typedef int V0 __attribute__((vector_size(128)));
typedef int V1 __attribute__((vector_size(64)));
struct S0 { V1 m0; V1 m1; };
typedef int V2 __attribute__((vector_size(8)));
struct S1 { V2 m0; V2 m1; };
__attribute__((riscv_vls_cc(128))) void f(V0 arg0, struct S0 arg1, struct S1 arg2);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
typedef char V0 __attribute__((vector_size(1)));
typedef int V1 __attribute__((vector_size(8)));
struct S0 { V1 m0; V1 m1; };
__attribute__((riscv_vls_cc(128))) void f(V0 arg0, struct S0 arg1, struct S0 arg2, struct S0 arg3, struct S0 arg4, struct S0 arg5, struct S0 arg6, struct S0 arg7, struct S0 arg8);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
typedef int V0 __attribute__((vector_size(8)));
struct S0 { V0 m0; V0 m1; };
struct S1 { V0 m0; V0 m1; V0 m2; V0 m3; V0 m4; };
__attribute__((riscv_vls_cc(128))) void f(struct S0 arg0, struct S1 arg1, struct S1 arg2, struct S1 arg3);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
typedef char V0 __attribute__((vector_size(1)));
typedef int V1 __attribute__((vector_size(64)));
typedef int V2 __attribute__((vector_size(128)));
typedef int V3 __attribute__((vector_size(16)));
struct S0 { int m0; V3 m1; };
typedef int V4 __attribute__((vector_size(8)));
struct S1 { V4 m0; V4 m1; V4 m2; };
__attribute__((riscv_vls_cc(128))) void f(V0 arg0, V0 arg1, V1 arg2, V2 arg3, struct S0 arg4, struct S1 arg5);
