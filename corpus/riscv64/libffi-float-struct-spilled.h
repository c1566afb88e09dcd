// abifuzz: format 1
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: cause with no floating-point register left, ffi_call still puts a struct of one float in the next, which overwrites a0
struct S { float x; };
void f(long a0, double a1, double a2, double a3, double a4, double a5, double a6, double a7, double a8, struct S a9);
