// abifuzz: format 1
// abifuzz: cause clang aborts on a thiscall musttail call whose first argument is a struct of an array
// abifuzz: target i386
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, dies in Instruction Selection
struct S0 { int m0[2]; };
// abifuzz: musttail (_)
__attribute__((thiscall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, dies in Instruction Selection
struct S0 { char m0; };
// abifuzz: musttail (_)
__attribute__((thiscall)) void f(struct S0 arg0);
