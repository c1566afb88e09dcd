// abifuzz: format 1
// abifuzz: cause in a struct, a vector of one __int128 counts as one eightbyte, so only its low half is passed, or in an array it takes two registers
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, x86-64.odd-vector, against itself
typedef __int128 V __attribute__((vector_size(16)));
struct S { V v; };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fails gcc 12.0.0
// abifuzz: fails gcc 12.0.0: gcc -fno-asynchronous-unwind-tables
// abifuzz: fingerprint misplaced, lost, x86-64.odd-vector, against itself
typedef __int128 V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; };
__attribute__((sysv_abi)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, x86-64.odd-vector, between toolchains
typedef __int128 V0 __attribute__((vector_size(16)));
struct S0 { V0 m0[1]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, x86-64.zero-length-array, against itself
typedef __int128 V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; int m1[0]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc -fno-asynchronous-unwind-tables
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, x86-64.flexible-array, against itself
typedef __int128 V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; int m1[]; };
__attribute__((sysv_abi)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, x86-64.atomic, against itself
typedef __int128 V0 __attribute__((vector_size(16)));
struct S0 { _Atomic(V0) m0; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, x86-64.flexible-array, against itself
typedef __int128 V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; int m1[]; };
void f(struct S0 arg0);
