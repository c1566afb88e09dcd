// abifuzz: format 1
// abifuzz: cause flattening pads a _BitInt twice, so the real after it is loaded and stored at the wrong offset
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { int m0; };
struct S1 { _BitInt(33) m0; float m1; } __attribute__((packed));
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, type.newer, against itself
struct S0 { _BitInt(33) m0; float m1; };
void f(struct S0 arg0);
