// abifuzz: format 1
// abifuzz: cause gcc lays out a bit-field that has the width and alignment of an integer type as that type, and clang and tcc by the alignment of its typedef
// abifuzz: target x86_64
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int lifted __attribute__((aligned(8)));
struct S { int x; lifted n : 8; };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int lifted __attribute__((aligned(8)));
struct S { int x; lifted n : 8; };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { int m0; T0 m1:8; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target x86_64
// abifuzz: target aarch64
// abifuzz: target arm
// abifuzz: target i386
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: target sparc64
// abifuzz: target mips64el
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { int m0; T0 :8; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target x86_64
// abifuzz: target arm
// abifuzz: target i386
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: target sparc64
// abifuzz: target ppc64le
// abifuzz: target mips64el
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(1)));
struct S0 { T0 m0:16; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target x86_64
// abifuzz: target arm
// abifuzz: target i386
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
typedef char T0 __attribute__((aligned(2)));
struct S0 { char m0; T0 :8; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { int m0; T0 m1:8; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { int m0; T0 m1:8; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int lifted __attribute__((aligned(8)));
struct S { int x; lifted n : 8; };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { int m0; T0 :8; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { int m0; T0 :8; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(1)));
struct S0 { T0 m0:16; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(1)));
struct S0 { T0 m0:16; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
typedef char T0 __attribute__((aligned(2)));
struct S0 { char m0; T0 :8; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
typedef char T0 __attribute__((aligned(2)));
struct S0 { char m0; T0 :8; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { int m0; T0 m1:8; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { int m0; T0 m1:8; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { int m0:32; T0 m1:8; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef char T0 __attribute__((aligned(4)));
struct S0 { int m0:8; T0 m1:8; };
void f(struct S0 arg0);
