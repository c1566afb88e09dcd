// abifuzz: format 1
// abifuzz: cause clang's caller swaps the halves of a vector of one IBM long double between f1 and f2, and its callee does not
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, ppc64.odd-vector, against itself
typedef long double V0 __attribute__((vector_size(16)));
void f(V0 arg0);
