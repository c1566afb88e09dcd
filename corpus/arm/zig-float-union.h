// abifuzz: format 1
// abifuzz: cause a union of floats is handed to LLVM as one member and bytes of padding, which take core registers
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { float m0; float m1; };
union U0 { struct S0 m0; float m1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { float m0; float m1; };
union U0 { struct S0 m0; float m1; };
union U0 f(void);
