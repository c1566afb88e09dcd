// abifuzz: format 1
// abifuzz: cause g++ packs a bit-field that is wider than its type, and clang does not
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct __attribute__((packed)) S0 { int m0:33; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct __attribute__((packed)) S0 { int m0:33; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct __attribute__((packed)) S0 { int m0:33; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment of a record, layout.adjusted-bitfield, between toolchains
// abifuzz: language c++
struct __attribute__((packed)) S0 { int m0:25; int m1:33; };
void f(struct S0 arg0);
