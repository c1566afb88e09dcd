// abifuzz: format 1
// abifuzz: cause under -Wno-psabi, g++ ignores a zero-width bit-field when it tests homogeneity: its fix is made only beside the warning
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++ -Wno-psabi
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
// abifuzz: language c++
struct S0 { float m0; float m1; int :0; };
void f(struct S0 arg0);
