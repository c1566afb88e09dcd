// abifuzz: format 1
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fixed clang 19.1.7
// abifuzz: cause a _BitInt is stored in just the bytes that its width needs, at the start of its container and not at the end
void f(_BitInt(65) a0);
// abifuzz: varargs _BitInt(17)
void g(long a0, ...);
