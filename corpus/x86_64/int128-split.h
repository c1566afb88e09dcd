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

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 14.0.6: clang++-14
// abifuzz: fixed clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-slot, caller+callee
// abifuzz: language c++
struct S0 {};
// abifuzz: varargs struct S0, __int128
void f(long arg0, long arg1, long arg2, long arg3, long arg4, ...);
