// abifuzz: format 1
// abifuzz: cause clang returns each part of a complex integer in a register of its own
// abifuzz: report https://github.com/llvm/llvm-project/issues/212109
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
_Complex int f(void);
