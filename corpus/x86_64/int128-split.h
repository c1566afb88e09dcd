// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fixed clang 19.1.7
// abifuzz: passes clang 22.1.8
// abifuzz: fingerprint misplaced, to-register, caller+callee
// abifuzz: cause __int128 is split between the last general register and the stack
// abifuzz: report https://github.com/llvm/llvm-project/issues/59011
void f(long arg0, long arg1, long arg2, long arg3, long arg4, __int128 arg5);
