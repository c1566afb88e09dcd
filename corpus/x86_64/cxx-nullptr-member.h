// abifuzz: format 1
// abifuzz: cause clang gives nullptr_t no class, so it takes no register in a struct, or sends the struct to memory
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
// abifuzz: language c++
typedef decltype(nullptr) T0;
struct S0 { T0 m0; };
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
// abifuzz: language c++
typedef decltype(nullptr) T0;
struct S0 { int m0; T0 m1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
// abifuzz: language c++
typedef decltype(nullptr) T0;
struct S0 { int m0 __attribute__((aligned(16))); };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, T0 arg5, struct S0 arg6, long arg7);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-slot, x86-64.odd-vector, between toolchains
// abifuzz: language c++
typedef decltype(nullptr) T0;
struct S0 { T0 m0; };
typedef double V0 __attribute__((vector_size(8)));
void f(struct S0 arg0, V0 arg1);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-register, caller+callee
// abifuzz: language c++
typedef decltype(nullptr) T0;
struct S0 { int m0; long m1; };
void f(long arg0, long arg1, long arg2, long arg3, T0 arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller
// abifuzz: language c++
typedef decltype(nullptr) T0;
union U0 { int m0; char m1; T0 m2; };
union U0 f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller
// abifuzz: language c++
typedef decltype(nullptr) T0;
struct S0 { T0 m0; };
struct S1 { virtual void virtual_S1(); };
void f(struct S0 arg0, struct S1 arg1);
