// abifuzz: format 1
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a call of a preserve_most or preserve_all function reserves no home space
__attribute__((preserve_most)) void f(void);
__attribute__((preserve_all)) void g(void);
struct S0 { int m0; int m1; int m2; };
__attribute__((preserve_most)) void h(struct S0 a0);
__attribute__((preserve_all)) void i(struct S0 a0);
__attribute__((preserve_most)) void j(long a0, long a1, long a2, long a3, long a4);
