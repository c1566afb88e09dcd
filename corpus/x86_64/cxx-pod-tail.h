// abifuzz: format 1
// abifuzz: cause g++ reuses the tail padding of a POD that has a no_unique_address member
// abifuzz: report https://github.com/llvm/llvm-project/issues/90407
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.pod-tail
// abifuzz: language c++
struct S0 { [[no_unique_address]] int m0; char m1; };
struct S1 : S0 { char m2; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.pod-tail
// abifuzz: language c++
struct S0 { [[no_unique_address]] char m0 __attribute__((aligned(2))); };
struct S1 { [[no_unique_address]] struct S0 m0; char m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, bits of a record, cxx.layout.pod-tail
// abifuzz: language c++
struct S0 { int m0; [[no_unique_address]] char m1; };
struct S1 : S0 { int m2:1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.pod-tail
// abifuzz: language c++
struct S0 { int m0; [[no_unique_address]] char m1; };
struct S1 : S0 { char m2; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.pod-tail
// abifuzz: language c++
struct S0 { [[no_unique_address]] char m0 __attribute__((aligned(2))); };
struct S1 { [[no_unique_address]] struct S0 m0; char m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.pod-tail
// abifuzz: language c++
struct S0 { [[no_unique_address]] int m0; long m1; int m2; };
struct S1 { [[no_unique_address]] struct S0 m0; int m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.pod-tail
// abifuzz: language c++
struct S0 { [[no_unique_address]] int m0; char m1; };
struct S1 : S0 { char m2; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.pod-tail
// abifuzz: language c++
struct S0 { int m0; [[no_unique_address]] char m1; };
struct S1 { [[no_unique_address]] struct S0 m0; char m1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.pod-tail
// abifuzz: language c++
struct S0 { [[no_unique_address]] int m0; char m1; };
struct S1 { [[no_unique_address]] struct S0 m0; };
struct S2 { [[no_unique_address]] struct S1 m0; char m1; };
void f(struct S2 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.packed, between toolchains
// abifuzz: language c++
struct S0 { [[no_unique_address]] int m0; char m1; };
struct __attribute__((packed)) S1 { [[no_unique_address]] struct S0 m0; int m1; };
void f(struct S1 arg0);
