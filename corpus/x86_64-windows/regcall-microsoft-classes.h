// abifuzz: format 1
// abifuzz: cause on Windows, clang classifies a struct of regcall as it does for vectorcall, and not in Intel's chunks of 8 bytes
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
struct S0 { int m0; double m1; };
__attribute__((regcall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S0 { float m0; float m1; };
__attribute__((regcall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
union U0 { float m0; double m1; };
__attribute__((regcall)) void f(union U0 arg0);
