// abifuzz: format 1
// abifuzz: target arm
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
// abifuzz: cause under #pragma pack, gcc moves an aligned bit-field to the packed alignment, and clang does not move it
#pragma pack(push, 2)
struct S0 { char m0; int m1:1 __attribute__((aligned(4))); };
#pragma pack(pop)
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target x86_64
// abifuzz: target aarch64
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
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
#pragma pack(push, 2)
struct S0 { char m0; int m1:1 __attribute__((aligned(4))); };
#pragma pack(pop)
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: target aarch64
// abifuzz: target arm
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64
// abifuzz: target riscv64-lp64f
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: target x86_64
// abifuzz: target sparc64
// abifuzz: target mips64el
// abifuzz: target ppc64le
// abifuzz: target aarch64_be
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.adjusted-bitfield, between toolchains
#pragma pack(push, 2)
struct S0 { char m0; int :1 __attribute__((aligned(4))); };
#pragma pack(pop)
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
#pragma pack(push, 2)
struct S0 { char m0; int m1:1 __attribute__((aligned(4))); };
#pragma pack(pop)
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64_be
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
#pragma pack(push, 2)
struct S0 { char m0; int m1:1 __attribute__((aligned(4))); };
#pragma pack(pop)
void f(struct S0 arg0);
