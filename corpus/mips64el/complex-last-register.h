// abifuzz: format 1
// abifuzz: cause clang splits a complex float between $f19 and the stack, where gcc packs it into $11
// abifuzz: report https://github.com/llvm/llvm-project/pull/212119
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, _Complex float arg7);
