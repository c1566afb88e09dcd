// abifuzz: format 1
// abifuzz: cause a stacked struct that holds a vector or a __float128 is aligned to 4, not to that member
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
typedef int V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; };
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned, i386.stack, caller
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 { _Float128 m0; };
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, win32.overaligned, between toolchains
struct S0 { _Float128 m0; };
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, win32.overaligned, between toolchains
typedef int V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; };
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, win32.other-vector, between toolchains
typedef int V0 __attribute__((vector_size(16)));
void f(long arg0, V0 arg1);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, win32.overaligned, between toolchains
// abifuzz: fingerprint misplaced, lost, win32.overaligned, between toolchains
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: opt 2
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, win32.overaligned, between toolchains
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0; };
typedef int V1 __attribute__((vector_size(16)));
struct S1 { V1 m0; };
__attribute__((stdcall)) struct S0 f(struct S1 arg0);
