// abifuzz: format 1
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a struct that holds one complex integer is split over two registers, as if it were flattened
struct S0 { _Complex char m0; };
void f(struct S0 a0);
struct Sg0 { _Complex int m0 __attribute__((aligned(16))); };
void g(struct Sg0 a0);
