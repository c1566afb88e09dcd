// abifuzz: format 1
// abifuzz: cause ffi_call does not count a struct's tail padding when it chooses the bank of later arguments
// abifuzz: target mips64el
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { long double m0; int m1; };
void f(struct S0 arg0, double arg1);
