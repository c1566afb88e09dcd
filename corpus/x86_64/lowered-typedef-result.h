// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause the caller aligns a result's memory as its typedef says, and the callee's movaps needs the struct's alignment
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
