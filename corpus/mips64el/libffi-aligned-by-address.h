// abifuzz: format 1
// abifuzz: cause ffi_call aligns an argument to 16 by its address in a buffer, where the first register's doubleword may be at an odd one
// abifuzz: target mips64el
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, lost, caller
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long double arg5, long arg6);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0; long m1; int m2; };
struct S0 f(long arg0, long double arg1, long arg2, long arg3, long arg4, long arg5, long arg6);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0; long double m1; };
struct S0 f(long arg0, struct S0 arg1, long arg2, long arg3, long arg4);
