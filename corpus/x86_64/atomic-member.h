// abifuzz: format 1
// abifuzz: cause clang sends a struct with _Atomic members to memory
// abifuzz: report https://github.com/llvm/llvm-project/issues/222104
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86-64.atomic, between toolchains
struct S {_Atomic float x, y;};
void f(struct S arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86-64.atomic, between toolchains
struct S0 { _Atomic(int) m0; };
__attribute__((sysv_abi)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, x86-64.atomic, between toolchains
struct S0 { _Atomic(int) m0; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-value, x86-64.atomic, between toolchains
struct S0 { _Atomic(int) m0; };
__attribute__((sysv_abi)) struct S0 f(void);
