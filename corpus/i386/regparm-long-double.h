// abifuzz: format 1
// abifuzz: cause in regparm, a stacked long double uses up the registers for clang, and not for gcc
// abifuzz: target i386
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, between toolchains
__attribute__((regparm(1))) void f(long double arg0, long arg1);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, between toolchains
__attribute__((regparm(1))) void f(_Float128 arg0, long arg1);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-register, between toolchains
__attribute__((regparm(1))) void f(_Float128 arg0, long arg1);
