// abifuzz: format 1
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a preserve_all function puts a local or a stacked argument over the slot where it has saved a register
struct S0 { float m0; int m1[0]; };
__attribute__((preserve_all)) void f(struct S0 a0);
