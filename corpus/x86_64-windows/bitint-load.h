// abifuzz: format 1
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fixed clang 19.1.7
// abifuzz: cause the callee takes the spare bits of a _BitInt's last byte for zero, though callers leave junk there
void f(unsigned _BitInt(65) a0);
