// abifuzz: format 1
// abifuzz: cause an aligned attribute can push a bit-field across the end of its storage unit: gcc then starts a new unit, and clang does not
// abifuzz: target x86_64
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
struct S0 { char m0; long :49 __attribute__((aligned(2))); };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target x86_64
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: target ppc64le
// abifuzz: target sparc64
// abifuzz: target mips64el
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
struct S0 { char m0; int :17 __attribute__((aligned(2))); };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386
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
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
struct S0 { char m0; int m1:17 __attribute__((aligned(2))); };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
struct S0 { char m0; int m1:17 __attribute__((aligned(2))); };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
struct S0 { char m0; int m1:17 __attribute__((aligned(2))); };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: target sparc64
// abifuzz: target mips64el
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
struct S0 { char m0; long m1:49 __attribute__((aligned(2))); };
void f(struct S0 arg0);
