// abifuzz: format 1
// abifuzz: target riscv32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause flattening pads a _BitInt(17) twice, so the packed double after it is loaded at offset 5, not 4
struct S0 { _BitInt(17) m0; double m1; } __attribute__((packed));
void f(struct S0 a0);
