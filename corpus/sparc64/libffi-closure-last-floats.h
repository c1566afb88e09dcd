// abifuzz: format 1
// abifuzz: cause a closure takes the last floating-point registers to end too soon, and reads part of a struct from the stack
// abifuzz: target sparc64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, to-stack, caller+callee
struct S0 { double m0; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10, long arg11, long arg12, long arg13, long arg14, struct S0 arg15);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, to-stack, caller+callee
struct S0 { int m0; double m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10, long arg11, long arg12, struct S0 arg13);
