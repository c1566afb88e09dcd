// abifuzz: format 1
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7: clang-19
// abifuzz: fixed clang 22.1.8
// abifuzz: cause when a member of a first-class aggregate is passed by reference, the next member is stored over it
struct S0 { __int128 m0; int m1; };
// abifuzz: llvm ccc
void f(struct S0 a0);
