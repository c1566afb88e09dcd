// abifuzz: format 1
// abifuzz: cause a union is copied as one of its members and padding, so a byte where that member has a bool is cut to one bit
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0; long m1; long m2; } __attribute__((packed));
union U0 { struct S0 m0; _Bool m1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { long m0; _Bool m1; };
union U0 { long m0[3]; struct S0 m1; };
void f(union U0 arg0);
