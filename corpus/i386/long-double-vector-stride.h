// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause since 19, clang stores the elements of a long double vector 10 bytes apart, and clang 14 stores them 12 apart, as in an array
typedef long double V0 __attribute__((vector_size(24)));
void f(V0 a0);
