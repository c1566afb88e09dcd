// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, between toolchains
// abifuzz: cause gcc and clang differ on whether a long long uses up the registers of fastcall
__attribute__((fastcall)) void f(long long arg0, long arg1);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, x86conv.after-other-type, between toolchains
struct S0 { int m0; };
struct S1 { struct S0 m0; };
__attribute__((fastcall)) void f(struct S1 arg0, long arg1);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, between toolchains
typedef int V0 __attribute__((vector_size(32)));
__attribute__((fastcall)) void f(V0 arg0, long arg1);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, between toolchains
typedef int V0 __attribute__((vector_size(32)));
__attribute__((fastcall)) void f(V0 arg0, long arg1);
