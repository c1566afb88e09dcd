// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: cause GlobalISel ignores that the callee pops the address of a result in memory
struct S0 { int m0; };
struct S0 f(void);
