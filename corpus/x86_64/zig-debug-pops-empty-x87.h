// abifuzz: format 1
// abifuzz: cause in Debug, a callee pops the empty x87 stack before it loads a long double result, which leaves the top of the stack off by one
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, callee
long double f(void);
