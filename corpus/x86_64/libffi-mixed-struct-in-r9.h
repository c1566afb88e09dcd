// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: cause ffi_call overwrites xmm0 when a struct of an integer and a float takes r9
// abifuzz: report https://github.com/libffi/libffi/issues/574
struct S { long n; double d; };
void f(double a0, long a1, long a2, long a3, long a4, long a5, struct S a6);
