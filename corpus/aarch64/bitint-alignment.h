// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: target arm64_32-apple
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: cause _BitInt(65) to _BitInt(128) are aligned to 8, not 16
void f(_BitInt(65) a0);
