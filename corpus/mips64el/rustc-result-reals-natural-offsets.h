// abifuzz: format 1
// abifuzz: cause rustc returns a struct of two reals as if they lay at their natural offsets, and loses the second if packing has moved it
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails rustc 1.95.0: rustc
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { float m0; double m1; } __attribute__((packed));
struct S0 f(void);
