// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fixed clang 19.1.7
// abifuzz: cause va_arg takes the spare bits of a _BitInt's last byte for zero, though callers leave junk there
// abifuzz: varargs unsigned _BitInt(33)
void f(long a0, ...);
