// abifuzz: format 1
// abifuzz: cause clang gives a union of only a zero-width bit-field one byte, and gcc none
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.microsoft.union-bitfield, between toolchains
union U0 { int :0; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.microsoft.adjusted-bitfield, between toolchains
union U0 { int :0; } __attribute__((packed));
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.microsoft.adjusted-bitfield, between toolchains
union U0 { int :0 __attribute__((aligned(1))); };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.microsoft.union-bitfield, between toolchains
union U0 { int :0; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.microsoft.adjusted-bitfield, between toolchains
union U0 { int :0 __attribute__((aligned(1))); };
void f(union U0 arg0);
