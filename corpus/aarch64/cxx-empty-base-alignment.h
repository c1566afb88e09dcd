// abifuzz: format 1
// abifuzz: cause g++ drops the alignment that a zero-width bit-field gives an empty base
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.class
// abifuzz: language c++
struct S0 { int :0; };
struct S1 : S0 {};
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, alignment of a record, cxx.layout.class
// abifuzz: language c++
struct S0 { int :0; };
struct S1 { [[no_unique_address]] struct S0 m0; };
void f(struct S1 arg0);
