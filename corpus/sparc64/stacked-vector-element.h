// abifuzz: format 1
// abifuzz: cause unoptimised, clang's callee reads a stacked vector of narrow elements from its first word, though its callers give each element a word
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, sparc64.odd-type, against itself
typedef char V0 __attribute__((vector_size(4)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, V0 arg5);
