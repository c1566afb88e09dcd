// abifuzz: format 1
// abifuzz: cause rustc does not extend a narrow integer that is stacked, as gcc and clang do, and clang's callees rely on
// abifuzz: target loongarch64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: passes gcc 14.2.0
// abifuzz: fails rustc 1.95.0: rustc
// abifuzz: fingerprint extension, unextended, loongarch.extend.stacked, caller
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, int arg8);
