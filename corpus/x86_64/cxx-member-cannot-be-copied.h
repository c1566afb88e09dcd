// abifuzz: format 1
// abifuzz: cause g++ passes a class by value though a member leaves it no copy or move constructor
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(const S0 &) = delete; };
struct S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller+callee
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &&) = delete; };
struct S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(const S0 &) = delete; };
struct S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller+callee
// abifuzz: language c++
struct S0 { S0() = default; S0(const S0 &) = delete; };
struct S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller
// abifuzz: language c++
struct S0 { int m0; long m1; S0() = default; S0(S0 &&) = delete; };
struct S1 { int m0; struct S0 m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(const S0 &) = delete; };
struct S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller+callee
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &&) = delete; };
struct S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller
// abifuzz: language c++
struct S0 { double m0; S0() = default; S0(const S0 &) = delete; };
struct S1 { int m0; struct S0 m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint not-copied, caller
// abifuzz: fingerprint object-moved, caller+callee
// abifuzz: language c++
struct S0 { S0() = default; S0(const S0 &) = delete; };
struct S1 { struct S0 m0; };
void f(long arg0, long arg1, long arg2, long arg3, struct S1 arg4);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller+callee
// abifuzz: language c++
struct S0 { S0() = default; S0(S0 &&) = delete; };
struct S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(S0 &&) = delete; };
struct S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 { S0() = default; S0(const S0 &) = delete; };
struct S1 { struct S0 m0; char m1; };
void f(long arg0, long arg1, long arg2, struct S1 arg3);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller
// abifuzz: language c++
struct S0 { int m0; S0() = default; S0(const S0 &) = delete; };
struct S1 { int m0; long m1; struct S0 m2; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller+callee
// abifuzz: language c++
struct S0 { S0() = default; S0(const S0 &) = delete; };
struct S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller
// abifuzz: language c++
struct S0 {};
struct S1 { S1() = default; S1(const S1 &) = delete; };
struct S2 { struct S0 m0; struct S1 m1 __attribute__((aligned(16))); };
struct S2 f(void);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-value, caller+callee
// abifuzz: language c++
struct S0 { int m0; S0 &operator=(S0 &&) = default; };
struct S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 { int m0; S0 &operator=(S0 &&) = default; };
struct S1 { struct S0 m0; };
struct S1 f(void);

// abifuzz: form
// abifuzz: target s390x-z13
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 { int m0; int m1; S0 &operator=(S0 &&) = default; };
struct S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target s390x-z13
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller
// abifuzz: language c++
struct S0 { long m0; S0 &operator=(S0 &&) = default; };
struct S1 { int m0; struct S0 m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 14.0.6: clang++-14
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 { int m0:1; S0() = default; S0(S0 &&) = default; };
struct S1 { struct S0 m0; ~S1() = default; };
void f(struct S1 arg0);
