// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 11.3.0: gcc-11
// abifuzz: fails gcc 12.2.0
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
// abifuzz: cause an array of _Atomic structs has their raised alignment for clang, and the plain struct's for gcc
struct S0 { int m0; int m1; };
struct S1 { _Atomic(struct S0) m0[1]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target x86_64
// abifuzz: target arm
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: target mips64el
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
struct S0 { int m0; int m1; };
struct S1 { _Atomic(struct S0) m0[2]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
struct S0 { int m0; int m1; };
struct S1 { _Atomic(struct S0) m0[2]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv32-ilp32e
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target x86_64
// abifuzz: target arm
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
struct S0 { int m0; int m1; };
struct S1 { _Atomic(struct S0) m0[0]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
struct S0 { int m0; int m1; };
struct S1 { _Atomic(struct S0) m0[0]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: target arm
// abifuzz: target mips64el
// abifuzz: target riscv64
// abifuzz: target ppc64le
// abifuzz: target s390x
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
typedef _Atomic(int) T0 __attribute__((aligned(1)));
struct S0 { T0 m0[1]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
struct S0 { int m0; int m1; };
struct S1 { _Atomic(struct S0) m0[2]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
struct S0 { int m0; int m1; };
struct S1 { _Atomic(struct S0) m0[0]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
typedef _Atomic(int) T0 __attribute__((aligned(1)));
struct S0 { T0 m0[1]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
struct S0 { int m0; int m1; };
struct S1 { _Atomic(struct S0) m0[1]; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
struct S0 { int m0; } __attribute__((packed));
struct S1 { _Atomic(struct S0) m0[2]; };
void f(struct S1 arg0);
