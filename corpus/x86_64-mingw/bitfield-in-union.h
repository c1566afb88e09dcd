// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.microsoft.union-bitfield, between toolchains
// abifuzz: cause a bit-field aligns its union for gcc, but not for clang
union U0 { int m0:1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.microsoft.adjusted-bitfield, between toolchains
union U0 { int m0:1 __attribute__((aligned(1))); };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.microsoft.adjusted-bitfield, between toolchains
union U0 { __int128 m0:1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.microsoft.union-bitfield, between toolchains
union U0 { int m0:1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.microsoft.adjusted-bitfield, between toolchains
union U0 { int m0:1 __attribute__((aligned(1))); };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.odd-vector, between toolchains
typedef char V0 __attribute__((vector_size(1)));
union U0 { V0 m0; int m1:1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, alignment of a record, layout.atomic, between toolchains
union U0 { _Atomic(int) m0; long long m1:1; };
void f(union U0 arg0);
