// abifuzz: format 1
// abifuzz: cause g++ leaves the last, partly filled byte of a no_unique_address member out of its size, and puts the next member over it
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.class
// abifuzz: language c++
struct S0 { int m0; };
struct S1 : S0 { int m1:1; int m2:8; };
struct S2 { [[no_unique_address]] struct S1 m0; char m1; };
void f(struct S2 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, size of a record, cxx.layout.class
// abifuzz: language c++
struct S0 { int m0:33; S0(); };
struct S1 { [[no_unique_address]] struct S0 m0; };
void f(struct S1 arg0);
