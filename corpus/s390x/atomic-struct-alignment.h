// abifuzz: format 1
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause since 19, clang aligns a 16-byte _Atomic struct to 16, and clang 14 to 8
struct S0 { int m0; long m1; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 a0);
