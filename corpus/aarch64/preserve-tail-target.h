// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause an indirect tail call from a preserve_most function keeps its target in x9, which the epilogue then restores
// abifuzz: musttail (a8, a9, a10, _, _, _, _, _, _, _, _)
__attribute__((preserve_most)) void f(long a0, long a1, long a2, long a3, long a4, long a5, long a6, long a7, long a8, long a9, long a10);
struct Sg0 { int m0; long m1; };
// abifuzz: tailcall (_, _, _, a9, _, _, _, _, _, a10, _)
__attribute__((preserve_most)) void g(long a0, long a1, long a2, long a3, long a4, long a5, long a6, long a7, long a8, long a9, struct Sg0 a10);
