// abifuzz: format 1
// abifuzz: cause gcc gives a complex float member that starts in f31 the register f32 too, which holds no float, and crashes
// abifuzz: target sparc64
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, in final_scan_insn_N, at final.cc:N
// abifuzz: fingerprint compiler, in extract_constrain_insn, at recog.cc:N
struct S0 { int m0; _Complex float m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10, long arg11, long arg12, long arg13, long arg14, struct S0 arg15);
