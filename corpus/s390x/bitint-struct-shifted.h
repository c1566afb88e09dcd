// abifuzz: format 1
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fixed clang 19.1.7
// abifuzz: cause a struct of one _BitInt(2) is shifted to the top of its byte in the register
struct S0 { _BitInt(2) m0; };
void f(struct S0 a0);
