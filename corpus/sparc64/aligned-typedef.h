// abifuzz: format 1
// abifuzz: cause alignment that a typedef adds or removes moves a struct to another word only for gcc
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, sparc64.typedef-align, between toolchains
struct S0 { int m0; };
typedef struct S0 T0 __attribute__((aligned(16)));
void f(long arg0, T0 arg1);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, between toolchains
struct S0 {};
typedef struct S0 T0 __attribute__((aligned(16)));
void f(long arg0, T0 arg1, long arg2);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 14.0.6
// abifuzz: passes clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, sparc64.typedef-align, between toolchains
typedef int T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(1)));
void f(long arg0, T1 arg1);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, sparc64.typedef-align, between toolchains
struct S0 { int m0; };
typedef struct S0 T0 __attribute__((aligned(16)));
void f(long arg0, T0 arg1, unsigned int arg2);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, between toolchains
typedef int T0 __attribute__((aligned(16)));
struct S0 { T0 m0; };
typedef struct S0 T1 __attribute__((aligned(1)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, T1 arg7, double arg8);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, between toolchains
struct S0 { int m0; };
typedef struct S0 T0 __attribute__((aligned(32)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, T0 arg7, double arg8);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: opt 0
// abifuzz: shape grouped
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, sparc64.typedef-align, between toolchains
struct S0 { char m0; char m1; char m2; };
typedef struct S0 T0 __attribute__((aligned(64)));
// abifuzz: varargs T0, long
struct S0 f(T0 arg0, long arg1, double arg2, ...);
