// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a caller keeps a local in the padding of an argument area that the callee pops, and that a tail call may fill
struct S0 { int m0; long m1; int m2; long m3; int m4; };
__attribute__((swiftasynccall)) void f(double a0, double a1, double a2, double a3, double a4, double a5, double a6, double a7, double a8, struct S0 a9);
struct Sg0 { int m0; long m1; int m2; long m3; int m4; };
struct Sg1 { int m0; long m1; int m2; long m3; int m4; long m5; };
__attribute__((swiftasynccall)) void g(long a0, long a1, long a2, long a3, long a4, long a5, long a6, struct Sg0 a7, struct Sg1 a8);
