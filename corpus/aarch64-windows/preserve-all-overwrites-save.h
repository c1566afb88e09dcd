// abifuzz: format 1
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a preserve_all function puts a local or a stacked argument over the slot where it has saved a register
__attribute__((preserve_all)) void f(long a0);
// abifuzz: tailcall preserve_all ()
void g(long a0, long a1, long a2, long a3, long a4, long a5, long a6, long a7, long a8);
