// abifuzz: format 1
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a call of a preserve_most or preserve_all function reserves no home space
// abifuzz: tailcall ()
__attribute__((preserve_most)) void f(long a0, long a1, long a2, long a3);
// abifuzz: tailcall ()
__attribute__((preserve_all)) void g(long a0, long a1, double a2);
// abifuzz: tailcall ()
__attribute__((preserve_all)) void h(double a0, double a1);
