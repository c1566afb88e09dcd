// abifuzz: format 1
// abifuzz: cause with unwind tables, gcc does not realign its stack for a copy of a 32-byte vector
// abifuzz: report https://github.com/mingw-w64/mingw-w64/issues/115
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V __attribute__((vector_size(32)));
void f(V arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V __attribute__((vector_size(32)));
struct S { V v; };
struct S f(void);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned, x86-64.stack, caller
struct S0 { int m0 __attribute__((aligned(32))); };
__attribute__((sysv_abi)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, x86-64.vector-without-isa, against itself
typedef int V0 __attribute__((vector_size(32)));
__attribute__((sysv_abi)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, V0 arg7);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0; };
__attribute__((sysv_abi)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, struct S0 arg7);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned, x86-64.stack, caller
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0; };
__attribute__((sysv_abi)) void f(struct S0 arg0);
