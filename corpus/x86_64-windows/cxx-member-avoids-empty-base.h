// abifuzz: format 1
// abifuzz: cause clang moves an empty member past an empty base at the end of the member before it, if a later member is a larger empty class; Microsoft lets the two share an address
// abifuzz: target x86_64-windows
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, mscxx.layout.empty-base
// abifuzz: language c++
struct S0 {};
struct S1 {};
struct S2 : S1, S0 {};
struct S3 : S0, S1 {};
struct S4 : S0, S3 {};
struct S5 : S0 { struct S2 m0; struct S4 m1; };
void f(struct S5 arg0);
