// abifuzz: format 1
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: cause a zero-size struct that is aligned to 16 is not ignored on the stack: it aligns the next argument
struct S { __int128 none[0]; };
void f(long a0, long a1, long a2, long a3, long a4, long a5, long a6, long a7, long a8, struct S a9, long a10);
struct Empty {} __attribute__((aligned(16)));
void g(long a0, long a1, long a2, long a3, long a4, long a5, long a6, long a7, long a8, struct Empty a9, long a10);
typedef int Vector __attribute__((vector_size(16)));
struct NoVectors { Vector none[0]; };
void h(long a0, long a1, long a2, long a3, long a4, long a5, long a6, long a7, long a8, struct NoVectors a9, long a10);
