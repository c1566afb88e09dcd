// abifuzz: format 1
// abifuzz: cause clang gives an empty class no stack slot, though it has a size
// abifuzz: report https://github.com/llvm/llvm-project/issues/58255
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
// abifuzz: language c++
struct S0 {};
void f(struct S0 arg0, long arg1);
