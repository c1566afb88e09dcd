// abifuzz: format 1
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fixed clang 19.1.7
// abifuzz: cause a GlobalISel caller misplaces the halves of a 16-aligned pair of registers when the call is in tail position
// abifuzz: report https://github.com/llvm/llvm-project/issues/70207 (variant)
struct S0 { int m0 __attribute__((aligned(16))); };
// abifuzz: musttail (_, _, _, _, _, _, _, _)
void f(long a0, long a1, long a2, long a3, long a4, long a5, struct S0 a6, long a7);
