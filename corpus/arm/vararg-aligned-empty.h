// abifuzz: format 1
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: cause gcc's caller skips to an even register for an empty struct that is aligned to 8, and its va_arg does not
struct S0 { long long :0; };
// abifuzz: varargs struct S0, long
void f(long a0, ...);
