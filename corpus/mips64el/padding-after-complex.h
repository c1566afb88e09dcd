// abifuzz: format 1
// abifuzz: cause clang counts a complex float as one doubleword, not two, when it pads a value that is aligned to 16
// abifuzz: target mips64el
// abifuzz: opt 0,2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
struct S0 { int m0 __attribute__((aligned(16))); };
void f(long arg0, _Complex float arg1, struct S0 arg2);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
typedef int V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; };
void f(long arg0, _Complex float arg1, struct S0 arg2);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S0 { int m0 __attribute__((aligned(16))); };
void f(_Complex float arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
void f(_Complex float arg0, long double arg1);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
typedef int V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; };
void f(_Complex float arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S0 { __int128 m0; };
void f(_Complex float arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, mips64.vector, between toolchains
typedef int V0 __attribute__((vector_size(16)));
void f(long arg0, _Complex float arg1, V0 arg2);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, mips64.vector, against itself
typedef int V0 __attribute__((vector_size(16)));
// abifuzz: varargs V0
void f(_Complex float arg0, ...);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int :1; int m0 __attribute__((aligned(16))); };
void f(long arg0, long arg1, long arg2, _Complex float arg3, struct S0 arg4);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, mips64.vector, between toolchains
typedef int V0 __attribute__((vector_size(16)));
void f(_Complex float arg0, V0 arg1);
