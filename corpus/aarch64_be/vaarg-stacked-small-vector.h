// abifuzz: format 1
// abifuzz: cause on big-endian AArch64, gcc's callers stack a vector of one byte at the start of its slot, and its va_arg reads the end
// abifuzz: target aarch64_be
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, aapcs64.odd-vector, against itself
typedef char V0 __attribute__((vector_size(1)));
// abifuzz: varargs V0
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, ...);
