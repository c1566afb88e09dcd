// abifuzz: format 1
// abifuzz: cause gcc moves a bit-field whose typedef is aligned beyond its size to that alignment, and clang leaves it where it fits
// abifuzz: target arm
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target x86_64
// abifuzz: target aarch64
// abifuzz: target i386
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { char m0; T0 :1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target s390x
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target x86_64
// abifuzz: target aarch64
// abifuzz: target s390x-z13
// abifuzz: target sparc64
// abifuzz: target mips64el
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
typedef long T0 __attribute__((aligned(16)));
struct S0 { int m0; T0 :1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: target riscv64-lp64f
// abifuzz: target mips64el
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef char T0 __attribute__((aligned(2)));
struct S0 { int m0:1; T0 m1:1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { char m0; T0 :1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { char m0; T0 :1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
typedef long T0 __attribute__((aligned(16)));
struct S0 { int m0; T0 :1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(32)));
typedef long T1 __attribute__((aligned(16)));
struct S0 { T0 m0; T1 m1:1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef long T0 __attribute__((aligned(16)));
struct S0 { int m0; T0 m1:1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(16)));
typedef int T1 __attribute__((aligned(8)));
struct S0 { T0 m0:1; T1 m1:1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
struct S0 { char m0; T0 m1:1; T0 m2; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(8)));
typedef int T1 __attribute__((aligned(16)));
struct S0 { int m0; T0 m1; T1 m2:1; };
void f(struct S0 arg0);
