// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause when optimised, any load of an unsigned _BitInt(1), such as va_arg's, takes its seven unspecified bits for zero
// abifuzz: report https://github.com/llvm/llvm-project/issues/62032 (variant)
// abifuzz: varargs unsigned _BitInt(1)
void f(long a0, ...);
