// abifuzz: format 1
// abifuzz: cause gcc's callee aligns a scalar as its typedef says, and its callers as the underlying type does
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, sparc64.typedef-align, against itself
typedef int T0 __attribute__((aligned(16)));
void f(long arg0, T0 arg1);
