// abifuzz: format 1
// abifuzz: cause in Debug, a struct that goes to the stack still uses up the registers that it did not fit
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, to-stack, caller+callee
struct S0 { int m0; long m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5, long arg6);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S0 { float m0; long m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, struct S0 arg6, double arg7);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-stack, caller+callee
struct S0 { float m0; double m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, struct S0 arg7, double arg8);
