// abifuzz: format 1
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause an indirect tail call from a preserve_most function keeps its target in x9, which the epilogue then restores
struct S0 { int m0; };
// abifuzz: musttail (a3, a4, _, a5, a6, _, _)
__attribute__((preserve_most)) void f(struct S0 a0, struct S0 a1, long a2, struct S0 a3, struct S0 a4, struct S0 a5, struct S0 a6);
