// abifuzz: format 1
// abifuzz: cause when optimised, gcc swaps the doublewords of a struct of one vector that it returns in general registers
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
typedef int V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; int :0; };
struct S0 f(void);
