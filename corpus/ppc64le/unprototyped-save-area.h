// abifuzz: format 1
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
// abifuzz: cause without a prototype, clang's caller gives the callee no parameter save area
// abifuzz: unprototyped
void f(void);
