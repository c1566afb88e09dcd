// abifuzz: format 1
// abifuzz: cause a closure looks for all of a complex long double in registers, though its second part is stacked
// abifuzz: target mips64el
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, to-register, callee
void f(double arg0, double arg1, long arg2, long arg3, long arg4, _Complex long double arg5);
