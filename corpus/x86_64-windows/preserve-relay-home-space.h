// abifuzz: format 1
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a preserve_most or preserve_all function expects no home space, and so passes on the wrong stacked argument
struct S0 { int m0; double m1; };
// abifuzz: tailcall preserve_all (_, _, _, a0)
struct S0 f(long a0);
// abifuzz: tailcall preserve_most (_, _, _, a0)
struct S0 g(long a0);
// abifuzz: tailcall preserve_most (_, _, _, a0)
__attribute__((sysv_abi)) struct S0 h(long a0);
// abifuzz: tailcall preserve_all (_, _, _, a0)
__attribute__((sysv_abi)) struct S0 i(long a0);
