// abifuzz: format 1
// abifuzz: cause gcc aligns a bit-field whose typedef is aligned beyond any scalar only from the last multiple of the largest alignment, and clang from the start
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(32)));
struct S0 { int m0; long m1; T0 m2:1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, bits of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(16)));
struct S0 { double m0; int m1; T0 m2:1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, offset of a record, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(16)));
struct S0 { double m0; int m1; T0 :1; int m2; };
void f(struct S0 arg0);
