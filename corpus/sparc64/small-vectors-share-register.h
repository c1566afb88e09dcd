// abifuzz: format 1
// abifuzz: cause gcc gives two vectors of less than 4 bytes in a struct the same floating-point register, and loses the first
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, sparc64.odd-field, against itself
typedef char V0 __attribute__((vector_size(1)));
struct S0 { V0 m0; V0 m1; };
void f(struct S0 arg0);
