// abifuzz: format 1
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
// abifuzz: cause a 16-byte argument of a variadic function that finds only x7 is stacked whole, not split
struct S0 { int m0; double m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, struct S0 arg7, ...);

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0; double m1; };
// abifuzz: varargs struct S0
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, ...);

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 {};
struct S1 { struct S0 m0; double m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, struct S1 arg7, ...);
