// abifuzz: format 1
// abifuzz: cause a struct of 4 bytes is returned in memory, as on System V
// abifuzz: report https://github.com/ziglang/zig/issues/24812
// abifuzz: target i386-mingw
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { int m0; };
struct S0 f(void);
