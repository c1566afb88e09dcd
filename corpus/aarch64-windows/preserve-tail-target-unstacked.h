// abifuzz: format 1
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause an indirect tail call from a preserve_most function keeps its target in x9, which the epilogue then restores
struct S0 { int m0; double m1; int m2; };
// abifuzz: tailcall (a7)
__attribute__((preserve_most)) struct S0 f(long a0, long a1, long a2, long a3, long a4, long a5, long a6, long a7, double a8);
struct Sg0 { int m0; double m1; };
// abifuzz: musttail (a4, _, _, a3, a0, a5)
__attribute__((preserve_most)) void g(struct Sg0 a0, double a1, struct Sg0 a2, long a3, struct Sg0 a4, long a5);
