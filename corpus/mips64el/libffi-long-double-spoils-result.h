// abifuzz: format 1
// abifuzz: cause a long double that alignment moves past the last register overwrites the flags that say how the result is returned
// abifuzz: target mips64el
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, lost, caller+callee
double f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long double arg7);
