// abifuzz: format 1
// abifuzz: cause in fastcall, a stacked struct uses up ecx and edx, which Microsoft leaves to later integers
// abifuzz: target i386-mingw
// abifuzz: verdict model-suspect
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
struct S0 { long long m0; };
__attribute__((fastcall)) void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict model-suspect
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S0 { int m0; };
__attribute__((fastcall)) void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, between toolchains
__attribute__((fastcall)) void f(_Complex int arg0, long arg1);
