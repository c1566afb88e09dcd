// abifuzz: format 1
// abifuzz: cause once a struct is passed by a typedef that lowers its alignment, g++ gives the typedef the alignment of the struct
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment, layout.aligned
struct S0 { int m0:1; };
typedef struct S0 T0 __attribute__((aligned(1)));
void f(T0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 14.0.6: clang++-14
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment, layout.aligned
struct S0 { int m0:1; };
typedef struct S0 T0 __attribute__((aligned(1)));
void f(T0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment, layout.adjusted-bitfield, between toolchains
typedef int T0 __attribute__((aligned(2)));
struct S0 { T0 m0:1; };
typedef struct S0 T1 __attribute__((aligned(1)));
void f(T1 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment, layout.aligned
struct S0 { int m0:1; };
typedef struct S0 T0 __attribute__((aligned(1)));
void f(T0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment, layout.odd-vector, between toolchains
typedef int V0 __attribute__((vector_size(4)));
typedef int T0 __attribute__((aligned(16)));
struct S0 { V0 m0; T0 m1:1; };
typedef struct S0 T1 __attribute__((aligned(8)));
void f(T1 arg0);
