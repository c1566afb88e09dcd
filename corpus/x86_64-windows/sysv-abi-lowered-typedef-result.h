// abifuzz: format 1
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause the caller aligns a result's memory as its typedef says, and the callee's movaps needs the struct's alignment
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
