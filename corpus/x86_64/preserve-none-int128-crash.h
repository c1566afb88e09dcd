// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, dies in Instruction Selection
// abifuzz: cause in preserve_none, clang's back end dies on an __int128 that finds only one register
__attribute__((preserve_none)) void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10, __int128 arg11);
