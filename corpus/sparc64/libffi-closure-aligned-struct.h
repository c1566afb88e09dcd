// abifuzz: format 1
// abifuzz: cause a closure does not start a struct that is aligned to 16 at an even word
// abifuzz: target sparc64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, earlier-register, callee
struct S0 { long double m0; };
void f(long arg0, struct S0 arg1);
