// abifuzz: format 1
// abifuzz: target aarch64-windows
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a zero-width bit-field stops a union being an HFA in clang 14, but not later
struct S0 {};
union U0 { float m0; struct S0 m1; int :0; };
void f(union U0 a0);
