// abifuzz: format 1
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause __int128 is aligned to 16, not 8
struct S0 { __int128 m0:1 __attribute__((aligned(1))); };
void f(struct S0 a0);
