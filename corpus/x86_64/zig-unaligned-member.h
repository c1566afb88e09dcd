// abifuzz: format 1
// abifuzz: cause a struct with a misaligned member goes in registers, not in memory
// abifuzz: target x86_64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, to-register, caller+callee
struct S0 { int m0; long m1; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { char m0; int m1; } __attribute__((packed));
struct S0 f(void);
