// abifuzz: format 1
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: cause after a long long has gone to the stack behind a stacked float, a later integer still takes r3
void f(long a0, long a1, long a2, double a3, double a4, double a5, double a6, double a7, double a8, double a9, double a10, double a11, long long a12, long a13);
