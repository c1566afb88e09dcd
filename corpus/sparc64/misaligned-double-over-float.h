// abifuzz: format 1
// abifuzz: cause gcc gives a misaligned double the register of the float before it, whose value is lost
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, sparc64.odd-field, against itself
typedef double T0 __attribute__((aligned(1)));
struct S0 { float m0; T0 m1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, sparc64.odd-field, against itself
#pragma pack(push, 1)
struct S0 { float m0; double m1; };
#pragma pack(pop)
void f(struct S0 arg0);
