// abifuzz: format 1
// abifuzz: cause rustc starts an __int128 at the next doubleword, not at an even one
// abifuzz: report https://github.com/rust-lang/rust/issues/161679
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails rustc 1.95.0: rustc
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
void f(long arg0, __int128 arg1);
