// abifuzz: format 1
// abifuzz: cause when optimised, a long that is cut to an int and then spilled is passed with its upper half as it was
// abifuzz: report https://github.com/llvm/llvm-project/issues/213419
// abifuzz: target mips64el
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint extension, unextended, mips64.extend, caller
struct S0 { long m0[6]; };
struct S1 { long m0[9]; };
struct S2 { long m0[12]; };
void f(int arg0, long arg1, struct S0 arg2, struct S1 arg3, struct S2 arg4);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint extension, unextended, mips64.extend, caller
struct S0 { int m0; long m1; int m2; long m3; };
struct S1 { int m0; long m1; int m2; long m3; int m4; struct S0 m5; };
struct S2 { int m0; long m1; int m2; long m3; int m4; long m5; int m6; long m7; int m8; long m9; };
void f(int arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, struct S1 arg10, struct S2 arg11);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint extension, unextended, mips64.extend.word, caller
struct S0 { int m0; long m1; int m2; long m3; int m4; };
struct S1 { int m0; long m1; int m2; long m3; int m4; long m5; int m6; long m7; int m8; long m9; };
long f(unsigned int arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10, long arg11, long arg12, struct S0 arg13, struct S1 arg14);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: fails rustc 1.95.0: rustc
// abifuzz: fingerprint extension, unextended, mips64.extend, caller
struct S0 { int m0; __int128 m1; int m2; __int128 m3; int m4; };
struct S1 { int m0; __int128 m1; int m2; __int128 m3; int m4; __int128 m5; };
long f(int arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5, struct S1 arg6);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint extension, unextended, mips64.extend, caller
void f(int arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10, long arg11, long arg12, long arg13, long arg14, long arg15, long arg16, long arg17, long arg18, long arg19, long arg20, long arg21, long arg22, long arg23, long arg24, long arg25, long arg26, long arg27, long arg28);
