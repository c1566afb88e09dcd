// abifuzz: format 1
// abifuzz: cause a struct of only unnamed bit-fields is empty for clang, and takes a register or a slot for gcc
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, between toolchains
struct S { int : 1; };
void f(struct S arg0, long arg1);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, between toolchains
struct S0 { int :1; };
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, between toolchains
struct S0 { int :1; };
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fixed clang 19.1.7
// abifuzz: passes clang 22.1.8
// abifuzz: fingerprint misplaced, later-register, between toolchains
struct S0 { int :1; };
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, riscv.no-named-member, between toolchains
// abifuzz: fingerprint misplaced, to-reference, riscv.no-named-member, between toolchains
struct Blank { int : 1; };
struct S { int n; float x; struct Blank b; };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, between toolchains
struct S { int : 1; };
void f(struct S arg0, long arg1);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, between toolchains
struct S0 { int :1; };
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, between toolchains
struct S0 { int m0; long m1; int m2; };
struct S1 {};
struct S2 { struct S1 m0 __attribute__((aligned(64))); int :1; };
void f(struct S0 arg0, struct S2 arg1, long arg2);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv64-lp64f
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, between toolchains
struct S0 { int :1; };
struct S1 { float m0; struct S0 m1; };
void f(struct S1 arg0, long arg1);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, riscv.no-named-member, between toolchains
struct S0 { int :1; };
struct S1 { struct S0 m0; float m1; float m2; };
void f(struct S1 arg0, char arg1);
