// abifuzz: format 1
// abifuzz: cause rustc flattens a struct of a float and a pointer, as the letter of the standard asks, and gcc and clang do not
// abifuzz: target loongarch64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 14.2.0
// abifuzz: fails rustc 1.95.0: rustc
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
struct S0 { float m0; void *m1; };
void f(struct S0 arg0);
