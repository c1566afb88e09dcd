// abifuzz: format 1
// abifuzz: cause in Debug, Zig gives up on a result that is a struct of one long double
// abifuzz: target x86_64
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint compiler, genSetReg called with a value larger than dst_reg
struct S0 { long double m0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint compiler, genSetReg called with a value larger than dst_reg
struct S0 { long double m0; } __attribute__((packed));
struct S0 f(void);
