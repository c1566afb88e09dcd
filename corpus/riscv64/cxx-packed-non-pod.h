// abifuzz: format 1
// abifuzz: cause clang packs a member that is no POD, which g++ and later clangs do not
// abifuzz: target riscv64
// abifuzz: target aarch64
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct S0 { int m0; };
struct S1 : S0 {};
struct __attribute__((packed)) S2 { struct S1 m0; };
void f(struct S2 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct S0 { int m0; };
struct S1 : S0 {};
struct __attribute__((packed)) S2 { struct S1 m0; };
void f(struct S2 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct S0 { int m0; S0(); };
struct __attribute__((packed)) S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct S0 { int m0; S0(); };
struct __attribute__((packed)) S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct S0 { int m0; S0(); };
struct __attribute__((packed)) S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct S0 { int m0; S0(); };
struct __attribute__((packed)) S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct S0 { virtual void virtual_S0(); };
struct __attribute__((packed)) S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct S0 { virtual void virtual_S0(); };
struct __attribute__((packed)) S1 { struct S0 m0; };
void f(struct S1 arg0);
