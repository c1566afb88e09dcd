// abifuzz: format 1
// abifuzz: cause in a variadic call, a struct that belongs on the stack is passed by its address
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0; long m1; int m2; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0; long m1; };
// abifuzz: varargs struct S0
void f(long arg0, long arg1, long arg2, long arg3, long arg4, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { long double m0; };
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { char m0; short m1; } __attribute__((packed));
void f(struct S0 arg0, ...);
