// abifuzz: format 1
// abifuzz: cause the caller aligns a result's memory as its typedef says, and the callee's movaps needs the struct's alignment
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S { int n __attribute__((aligned(32))); };
typedef struct S lowered __attribute__((aligned(1)));
lowered f(void);
typedef int Tg0 __attribute__((aligned(16)));
struct Sg0 { int m0; Tg0 m1; };
typedef struct Sg0 Tg1 __attribute__((aligned(1)));
Tg1 g(void);
typedef _Atomic(int) Th0 __attribute__((aligned(16)));
struct Sh0 { Th0 m0; };
typedef struct Sh0 Th1 __attribute__((aligned(1)));
Th1 h(void);
typedef long Ti0 __attribute__((aligned(1)));
struct Si0 { int m0 __attribute__((aligned(16))); Ti0 m1; };
typedef struct Si0 Ti1 __attribute__((aligned(1)));
Ti1 i(void);
struct Sj0 { int m0 __attribute__((aligned(16))); int m1[]; };
typedef struct Sj0 Tj0 __attribute__((aligned(1)));
Tj0 j(void);
typedef int Tk0 __attribute__((aligned(32)));
struct Sk0 { float m0; Tk0 m1; };
struct Sk1 { struct Sk0 m0; int m1; };
typedef struct Sk1 Tk1 __attribute__((aligned(8)));
Tk1 k(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: fails clang 22.1.8: clang-22:sdag
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
typedef long T0 __attribute__((aligned(16)));
struct S0 { int m0; T0 m1; };
typedef struct S0 T1 __attribute__((aligned(1)));
struct S1 { float m0; float m1; };
T1 f(struct S1 arg0);
typedef int Tg0 __attribute__((aligned(16)));
struct Sg0 { int m0; Tg0 m1; };
typedef struct Sg0 Tg1 __attribute__((aligned(1)));
struct Sg1 { int m0; long m1; int m2; };
Tg1 g(long arg0, struct Sg1 arg1);
typedef int Th0 __attribute__((aligned(16)));
struct Sh0 { int m0; Th0 m1; };
typedef struct Sh0 Th1 __attribute__((aligned(1)));
struct Sh1 { int m0; };
struct Sh2 { int m0; struct Sh1 m1[]; };
Th1 h(struct Sh2 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
typedef int T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(1)));
__attribute__((ms_abi)) T1 f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: passes clang 22.1.8: clang-22:gisel
// abifuzz: fails clang 22.1.8: clang-22:sdag
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
struct S0 { __int128 m0; };
typedef struct S0 T0 __attribute__((aligned(1)));
__attribute__((ms_abi)) T0 f(void);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
typedef int T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(1)));
T1 f(void);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
typedef int T0 __attribute__((aligned(32)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(1)));
__attribute__((sysv_abi)) T1 f(void);
typedef _Atomic(int) Tg0 __attribute__((aligned(16)));
struct Sg0 { Tg0 m0; };
typedef struct Sg0 Tg1 __attribute__((aligned(1)));
__attribute__((sysv_abi)) Tg1 g(void);
typedef int Th0 __attribute__((aligned(16)));
struct Sh0 { Th0 m0; int m1[]; };
typedef struct Sh0 Th1 __attribute__((aligned(1)));
__attribute__((sysv_abi)) Th1 h(void);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc -fno-asynchronous-unwind-tables
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
typedef int T0 __attribute__((aligned(32)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(1)));
__attribute__((sysv_abi)) T1 f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
typedef double V0 __attribute__((vector_size(8)));
struct S0 { V0 m0 __attribute__((aligned(16))); };
typedef struct S0 T0 __attribute__((aligned(1)));
T0 f(void);
