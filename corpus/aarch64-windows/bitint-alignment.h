// abifuzz: format 1
// abifuzz: target aarch64-windows
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause clang 14 aligns _BitInt(65) to 8, and later versions to 16
void f(_BitInt(65) a0);
