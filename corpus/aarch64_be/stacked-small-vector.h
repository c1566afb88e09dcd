// abifuzz: format 1
// abifuzz: cause on big-endian AArch64, gcc stacks a vector of less than 4 bytes at the start of its slot, and clang at the start of the slot's last 4 bytes
// abifuzz: target aarch64_be
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, aapcs64.odd-vector, between toolchains
typedef char V0 __attribute__((vector_size(1)));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, V0 arg8);
