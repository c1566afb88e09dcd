// abifuzz: format 1
// abifuzz: cause a record of 4 or 8 bytes is returned in memory if some member is not itself of a register's size, or is no ordinary scalar
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { int m0; char m1[3]; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { int m0; int m1[]; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { _Atomic(int) m0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint misplaced, to-reference, caller+callee
typedef int V0 __attribute__((vector_size(8)));
struct S0 { V0 m0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { _BitInt(2) m0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict model-suspect
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { int m0; char m1[3]; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict model-suspect
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { int m0; int m1[]; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { _Atomic(int) m0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
typedef int V0 __attribute__((vector_size(8)));
struct S0 { V0 m0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
typedef float V0 __attribute__((vector_size(4)));
struct S0 { V0 m0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { _BitInt(2) m0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict model-suspect
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { char m0; char m1; char m2; };
struct S1 { int m0; struct S0 m1; };
struct S1 f(void);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { char m0; char m1; char m2; };
struct S1 { int m0; struct S0 m1; };
struct S1 f(void);
