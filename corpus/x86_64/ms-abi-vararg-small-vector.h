// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause the caller widens a variadic 2-byte vector and passes it by reference, and va_arg reads it by value
typedef char V0 __attribute__((vector_size(2)));
// abifuzz: varargs V0
__attribute__((ms_abi)) void f(long a0, ...);
