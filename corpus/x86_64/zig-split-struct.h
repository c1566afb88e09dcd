// abifuzz: format 1
// abifuzz: cause a struct that finds too few registers is split between them and the stack
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int m0; double m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int m0; double m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, double arg7, struct S0 arg8);
