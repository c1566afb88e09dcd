// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller
// abifuzz: cause clang 14 loads a union as its _BitInt member, and so loses the upper bits of a wider one
union U0 { _BitInt(61) m0; long m1; };
// abifuzz: varargs union U0
void f(long arg0, ...);
