// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, i386.bitint, against itself
// abifuzz: cause the caller passes the address of a variadic _BitInt above 64 bits, and va_arg reads it by value
// abifuzz: varargs _BitInt(65)
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint misplaced, lost, win32.other-type, against itself
// abifuzz: varargs _BitInt(65)
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, win32.other-type, against itself
// abifuzz: varargs _BitInt(65)
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, i386.bitint, against itself
// abifuzz: varargs _BitInt(129)
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, win32.other-type, against itself
// abifuzz: varargs _BitInt(129)
void f(long arg0, ...);
