// abifuzz: format 1
// abifuzz: cause a class that is moved trivially, with a member that is not trivial for calls, goes by reference for g++ and by value for clang
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-reference, cxx.non-trivial.part, between toolchains
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(const S0 &); S0(S0 &&) = default; };
struct S1 { struct S0 m0; S1() = default; S1(S1 &&) = default; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-reference, cxx.non-trivial.part, between toolchains
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(const S0 &); S0(S0 &&) = default; };
struct S1 { struct S0 m0; S1() = default; S1(S1 &&) = default; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-reference, cxx.non-trivial.part, between toolchains
// abifuzz: language c++
struct S0 { S0() = default; S0(const S0 &) = default; S0(S0 &&); };
struct S1 { int m0; struct S0 m1; S1 &operator=(const S1 &) = default; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-reference, cxx.non-trivial.part, between toolchains
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(const S0 &); S0(S0 &&) = default; };
struct S1 { struct S0 m0; S1() = default; S1(S1 &&) = default; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, between toolchains
// abifuzz: language c++
struct S0 { S0() = default; S0(const S0 &); S0(S0 &&) = default; };
struct S1 { struct S0 m0; S1() = default; S1(S1 &&) = default; };
void f(struct S1 arg0, long arg1);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-reference, cxx.non-trivial.part, between toolchains
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(const S0 &) = default; S0(S0 &&); };
struct S1 { struct S0 m0; ~S1() = default; };
void f(struct S1 arg0);
