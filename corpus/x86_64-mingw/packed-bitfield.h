// abifuzz: format 1
// abifuzz: cause in Microsoft's layout, packed applies to a bit-field for gcc, but not for clang
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.microsoft.adjusted-bitfield, between toolchains
struct S0 { int m0:1; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.microsoft.adjusted-bitfield, between toolchains
union U0 { int m0:1; } __attribute__((packed));
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
struct S0 { _Atomic(int) m0; int m1:1; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.microsoft.adjusted-bitfield, between toolchains
struct S0 { int m0:1; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.microsoft.adjusted-bitfield, between toolchains
union U0 { int m0:1; int m1:1; } __attribute__((packed));
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
struct S0 { _Atomic(int) m0; int m1:1; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.microsoft.adjusted-bitfield, between toolchains
union U0 { int m0:1; } __attribute__((packed));
void f(union U0 arg0);
