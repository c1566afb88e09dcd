// abifuzz: format 1
// abifuzz: cause clang rounds the size and alignment of an _Atomic struct, such as one of 12 bytes, up to a power of two, and gcc keeps those of the struct
// abifuzz: report https://github.com/riscv-non-isa/riscv-elf-psabi-doc/pull/112
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S { int x, y, z; };
struct W { _Atomic(struct S) s; };
void f(struct W arg0);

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
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S { int x, y, z; };
struct W { _Atomic(struct S) s; };
void f(struct W arg0);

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
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { int :17; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { int m0; int m1; int m2; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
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
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { int m0; int m1; int m2; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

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
// abifuzz: target arm
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { int m0; char m1; } __attribute__((packed));
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { int m0; char m1; } __attribute__((packed));
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { int m0; char m1; } __attribute__((packed));
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: target sparc64
// abifuzz: target mips64el
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { int m0; char m1; } __attribute__((packed));
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { int :17; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 0,2
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { int m0; int m1; int m2; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { int :17; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: target mips64el
// abifuzz: target arm-soft
// abifuzz: target arm
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { char m0; char m1; char m2; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { char m0; char m1; char m2; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment, layout.atomic, between toolchains
struct S0 { int m0; int m1:1; } __attribute__((packed));
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);
