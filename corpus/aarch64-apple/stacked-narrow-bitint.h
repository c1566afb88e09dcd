// abifuzz: format 1
// abifuzz: target aarch64-apple
// abifuzz: target arm64_32-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause clang gives a stacked _BitInt(2) four bytes, where Apple's rule gives a value only its own size
void f(long a0, long a1, long a2, long a3, long a4, long a5, long a6, long a7, char a8, _BitInt(2) a9);
