// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, i386.odd-vector, between toolchains
// abifuzz: cause clang splits a vector that no register holds into its elements, each with a slot or a register of its own, and gcc keeps it whole
typedef char V0 __attribute__((vector_size(2)));
void f(V0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, i386.odd-vector, between toolchains
typedef float V0 __attribute__((vector_size(4)));
V0 f(void);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, i386.vector-without-isa, between toolchains
typedef float V0 __attribute__((vector_size(8)));
V0 f(void);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-value, i386.odd-vector, between toolchains
typedef char V0 __attribute__((vector_size(4)));
V0 f(void);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, i386.odd-vector, between toolchains
typedef char V0 __attribute__((vector_size(2)));
V0 f(void);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, i386.vector-without-isa, between toolchains
typedef char V0 __attribute__((vector_size(16)));
void f(V0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, caller+callee
typedef char V0 __attribute__((vector_size(16)));
void f(V0 arg0, ...);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, i386.vector-without-isa, between toolchains
typedef int V0 __attribute__((vector_size(16)));
void f(long arg0, V0 arg1);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, i386.odd-vector, between toolchains
typedef int V0 __attribute__((vector_size(128)));
void f(long arg0, V0 arg1);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, i386.vector-without-isa, between toolchains
typedef float V0 __attribute__((vector_size(32)));
void f(long arg0, V0 arg1);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 0
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, i386.odd-vector, between toolchains
typedef float V0 __attribute__((vector_size(128)));
void f(long arg0, V0 arg1);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
typedef int V0 __attribute__((vector_size(16)));
void f(long arg0, V0 arg1, ...);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
typedef float V0 __attribute__((vector_size(32)));
void f(long arg0, V0 arg1, ...);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned, i386.stack, caller
struct S0 { int m0; double m1; double m2; };
typedef int V0 __attribute__((vector_size(32)));
void f(long arg0, long arg1, long arg2, struct S0 arg3, V0 arg4, ...);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, win32.other-vector, between toolchains
typedef char V0 __attribute__((vector_size(2)));
void f(V0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, win32.other-vector, between toolchains
typedef float V0 __attribute__((vector_size(4)));
V0 f(void);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, win32.other-vector, between toolchains
typedef char V0 __attribute__((vector_size(2)));
V0 f(void);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-value, win32.other-vector, between toolchains
typedef char V0 __attribute__((vector_size(4)));
V0 f(void);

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
void f(V0 arg0, ...);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, win32.other-vector, between toolchains
typedef int V0 __attribute__((vector_size(8)));
V0 f(void);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, between toolchains
struct S0 { int m0; double m1; };
typedef char V0 __attribute__((vector_size(2)));
__attribute__((stdcall)) struct S0 f(V0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, between toolchains
struct S0 { int m0; };
typedef int V0 __attribute__((vector_size(32)));
__attribute__((stdcall)) struct S0 f(V0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, i386.vector-without-isa, between toolchains
typedef float V0 __attribute__((vector_size(16)));
void f(long arg0, double arg1, double arg2, V0 arg3);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 2
// abifuzz: shape grouped
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, between toolchains
typedef float V0 __attribute__((vector_size(8)));
V0 f(long arg0);
