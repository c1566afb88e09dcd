// abifuzz: format 1
// abifuzz: cause clang takes a union of a float and an empty class for homogeneous, though Microsoft asks that of every member
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
// abifuzz: language c++
struct S0 {};
union U0 { float m0; struct S0 m1; };
void f(union U0 arg0);
