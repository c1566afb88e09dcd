// abifuzz: format 1
// abifuzz: cause a struct of one complex real is returned in floating-point registers
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, to-float-register, caller
struct S0 { _Complex float m0; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
struct S0 { _Complex double m0; };
struct S0 f(void);
