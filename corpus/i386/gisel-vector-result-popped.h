// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: fails clang 22.1.8: clang-22:sdag
// abifuzz: cause GlobalISel ignores that the callee pops the address of a result in memory
typedef char V0 __attribute__((vector_size(8)));
V0 f(void);
