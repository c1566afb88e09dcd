// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause va_arg loads a struct with its typedef's alignment, which the caller's copy does not have
struct S0 { int m0; double m1; };
typedef struct S0 T0 __attribute__((aligned(64)));
// abifuzz: varargs T0
void f(long a0, ...);
struct Sg0 { int m0[4]; };
typedef struct Sg0 Tg0 __attribute__((aligned(32)));
// abifuzz: varargs Tg0
void g(long a0, ...);
struct Sh0 { char m0; long long m1; };
typedef struct Sh0 Th0 __attribute__((aligned(16)));
// abifuzz: varargs Th0
void h(long a0, ...);
