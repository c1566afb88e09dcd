// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: cause an enumerator above LONG_MAX counts as negative, so its enum is four bytes
enum E { BIGGEST = 18446744073709551615u };
void f(enum E a0);
