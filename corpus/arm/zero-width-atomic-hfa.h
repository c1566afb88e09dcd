// abifuzz: format 1
// abifuzz: target arm
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0: gcc-11
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: cause a zero-width bit-field stops gcc 11, but not gcc 12, taking a struct of an _Atomic float for homogeneous
struct S0 { _Atomic(float) m0; int :0; };
void f(struct S0 a0);
