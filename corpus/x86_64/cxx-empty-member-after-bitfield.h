// abifuzz: format 1
// abifuzz: cause g++ puts an empty member that cannot be at offset 0 in the last byte of a bit-field, not after it
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.class
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; int m1:1; [[no_unique_address]] struct S0 m2; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.class
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; int m1:1; [[no_unique_address]] struct S0 m2; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 14.0.6: clang++-14
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.class
// abifuzz: language c++
struct S0 {};
struct S1 { struct S0 m0; int m1:1; [[no_unique_address]] struct S0 m2; };
void f(struct S1 arg0);
