// abifuzz: format 1
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, dies in Instruction Selection
// abifuzz: cause in vectorcall, clang's back end dies on a struct of a vector of one __int128
typedef __int128 V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; };
__attribute__((vectorcall)) void f(struct S0 arg0);
