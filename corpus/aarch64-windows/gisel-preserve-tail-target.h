// abifuzz: format 1
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: cause an indirect tail call from a preserve_most function keeps its target in x9, which the epilogue then restores
struct S0 { int m0; };
struct S1 { int m0; double m1; };
// abifuzz: tailcall (a4, a6)
__attribute__((preserve_most)) void f(long a0, long a1, long a2, long a3, long a4, float a5, struct S0 a6, struct S1 a7);
