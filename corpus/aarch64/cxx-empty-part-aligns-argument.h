// abifuzz: format 1
// abifuzz: cause g++ and clang differ on whether an aligned empty base or member makes an argument start at an even register
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-register, cxx.empty.aligns, between toolchains
// abifuzz: language c++
struct __attribute__((aligned(16))) S0 {};
struct S1 : S0 { int m0; };
void f(long arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-register, cxx.empty.aligns, between toolchains
// abifuzz: language c++
struct __attribute__((aligned(8))) S0 {};
struct S1 { int m0; [[no_unique_address]] struct S0 m1; };
void f(long arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-register, between toolchains
// abifuzz: language c++
struct __attribute__((aligned(16))) S0 {};
struct S1 : S0 {};
void f(long arg0, struct S1 arg1, long arg2);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-register, between toolchains
// abifuzz: language c++
struct __attribute__((aligned(16))) S0 {};
struct S1 { [[no_unique_address]] struct S0 m0; };
void f(long arg0, struct S1 arg1, long arg2);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-slot, cxx.empty.aligns, between toolchains
// abifuzz: language c++
struct __attribute__((aligned(16))) S0 {};
struct S1 : S0 { int m0; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, struct S1 arg9);
