// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: cause ffi_call aligns the stacked address of a copy as the struct itself is aligned
struct S { int n; long double x; };
void f(long a0, long a1, long a2, long a3, long a4, long a5, long a6, long a7, long a8, struct S a9);
