// abifuzz: format 1
// abifuzz: cause clang takes a union of only unnamed bit-fields for empty, and flattens the struct that holds it
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
union U0 { int :1; };
struct S0 { float m0; union U0 m1; };
void f(struct S0 arg0);
