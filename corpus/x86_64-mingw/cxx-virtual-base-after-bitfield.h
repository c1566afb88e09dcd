// abifuzz: format 1
// abifuzz: cause with Microsoft's bit-fields, g++ leaves a gap between a last bit-field's unit and the virtual base that follows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.virtual
// abifuzz: language c++
struct S0 { int m0; };
struct S1 : virtual S0 { int m1:1; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, offset of a record, cxx.layout.virtual
// abifuzz: language c++
struct S0 { int m0; };
struct S1 : virtual S0 { int m1:1; };
void f(struct S1 arg0);
