// abifuzz: format 1
// abifuzz: cause an empty class above 16 bytes takes no room for g++, and is in memory for clang
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-slot, between toolchains
// abifuzz: language c++
struct __attribute__((aligned(32))) S0 {};
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6, long arg7);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-register, between toolchains
// abifuzz: language c++
struct __attribute__((aligned(32))) S0 {};
struct S0 f(long arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-slot, between toolchains
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; struct S0 m1 __attribute__((aligned(16))); };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, struct S1 arg8, double arg9);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-register, between toolchains
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0 __attribute__((aligned(32))); };
struct S1 f(long arg0);
