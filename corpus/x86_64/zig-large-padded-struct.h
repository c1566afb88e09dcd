// abifuzz: format 1
// abifuzz: cause a struct above 16 bytes whose one member fills just an eightbyte goes in a register, not in memory
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { double m0 __attribute__((aligned(32))); };
void f(struct S0 arg0);
