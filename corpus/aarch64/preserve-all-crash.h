// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: target aarch64-windows
// abifuzz: target aarch64-apple
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: cause clang accepts preserve_all, which its back end lacks
__attribute__((preserve_all)) void f(void);
