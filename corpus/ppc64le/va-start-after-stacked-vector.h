// abifuzz: format 1
// abifuzz: cause gcc stacks a vector of one long double beyond the registers' doublewords; va_start goes on from there, and callers from the next register
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, ppc64.odd-vector, against itself
typedef long double V0 __attribute__((vector_size(16)));
// abifuzz: varargs long
void f(V0 arg0, ...);
