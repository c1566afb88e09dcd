// abifuzz: format 1
// abifuzz: cause the address for a complex long double result takes two doublewords, not one
// abifuzz: target mips64el
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, later-register, caller+callee
_Complex long double f(long arg0);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, lost, caller
_Complex long double f(long arg0, long arg1, long arg2);
