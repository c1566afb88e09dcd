// abifuzz: format 1
// abifuzz: cause a bit-field of 128 bits or more is aligned as __int128 by g++, and as long long by clang
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.widest-bitfield, between toolchains
// abifuzz: language c++
struct S0 { long m0:128; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.widest-bitfield, between toolchains
// abifuzz: language c++
struct S0 { long m0:128; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.wide-bitfield
// abifuzz: language c++
struct S0 { int m0:128; };
void f(struct S0 arg0);
