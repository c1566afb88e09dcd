// abifuzz: format 1
// abifuzz: cause clang 14 reuses the tail padding of a class whose special member functions are all defaulted, which g++ and later clangs keep
// abifuzz: report https://github.com/llvm/llvm-project/issues/46056
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.doubtful-pod, between toolchains
// abifuzz: language c++
struct S0 { int m0; char m1; S0() = default; };
struct S1 : S0 { char m2; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, size of a record, cxx.layout.doubtful-pod, between toolchains
// abifuzz: language c++
struct S0 { int m0:1; S0() = default; };
struct S1 : S0 { long m1:33; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.doubtful-pod, between toolchains
// abifuzz: language c++
struct S0 { int m0; char m1; S0() = default; };
struct S1 : S0 { char m2; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.doubtful-pod, between toolchains
// abifuzz: language c++
struct S0 { long m0; int m1; S0() = default; };
struct S1 { [[no_unique_address]] struct S0 m0; int m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint layout, offset of a record, cxx.layout.doubtful-pod, between toolchains
// abifuzz: language c++
struct S0 { int m0; char m1; S0 &operator=(const S0 &) = default; };
struct S1 : S0 { char m2; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint layout, offset of a record, cxx.layout.doubtful-pod, between toolchains
// abifuzz: language c++
struct S0 { int m0; char m1; ~S0() = default; };
struct S1 : S0 { char m2; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target aarch64
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint layout, offset of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct S0 { int m0; char m1; S0() = default; };
struct __attribute__((packed)) S1 : S0 { int m2; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target aarch64
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint layout, offset of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct S0 { int m0; char m1; S0() = default; };
struct __attribute__((packed)) S1 { [[no_unique_address]] struct S0 m0; int m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint layout, offset of a record, cxx.layout.doubtful-pod, between toolchains
// abifuzz: language c++
struct S0 { int m0; char m1; S0() = default; };
struct S1 { [[no_unique_address]] struct S0 m0; char m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint layout, size of a record, cxx.layout.doubtful-pod, between toolchains
// abifuzz: language c++
struct S0 { int m0; char m1; S0() = default; };
struct S1 : S0 { int m2:1; };
void f(struct S1 arg0);
