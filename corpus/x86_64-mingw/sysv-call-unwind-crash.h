// abifuzz: format 1
// abifuzz: cause with unwind tables, gcc aborts on some frames of a function that calls a sysv_abi one
// abifuzz: target x86_64-mingw
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, in choose_baseaddr, at iN.cc:N
struct S0 { int m0; double m1; };
__attribute__((sysv_abi)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, in choose_baseaddr, at iN.cc:N
struct S0 {} __attribute__((aligned(16)));
__attribute__((sysv_abi)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, in choose_baseaddr, at iN.cc:N
struct S0 { float m0[3] __attribute__((aligned(8))); };
__attribute__((sysv_abi)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, in choose_baseaddr, at iN.cc:N
typedef int T0 __attribute__((aligned(16)));
__attribute__((sysv_abi)) void f(T0 arg0);
