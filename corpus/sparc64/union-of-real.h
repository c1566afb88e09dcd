// abifuzz: format 1
// abifuzz: cause clang passes a union that has a real in a floating-point register
// abifuzz: report https://github.com/llvm/llvm-project/pull/214894
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
union U0 { float m0; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
union U0 { double m0; };
// abifuzz: tailcall ()
union U0 f(void);
