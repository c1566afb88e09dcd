// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fails rustc 1.94.0: rustc
// abifuzz: cause a stacked homogeneous aggregate is aligned to 8 although a member is aligned to 16
struct Pair { double p, q; } __attribute__((aligned(16)));
struct S { struct Pair pair; };
void f(double a0, double a1, double a2, double a3, double a4, double a5, double a6, double a7, double a8, struct S a9);
