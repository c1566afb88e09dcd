// abifuzz: format 1
// abifuzz: cause without SSE, gcc takes the stack to be aligned to 16 on entry, where Windows gives 4, so its 8-byte locals are misaligned
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S0 { int m0; double m1; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
// abifuzz: language c++
struct S0 { double m0; ~S0(); };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
// abifuzz: language c++
struct S0 { double m0; virtual void virtual_S0(); };
void f(struct S0 arg0);
