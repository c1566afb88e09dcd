// abifuzz: format 1
// abifuzz: cause a GlobalISel caller misplaces the halves of an integer of two registers in a tailcc tail call
// abifuzz: target aarch64
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail (_, arg0)
void f(__int128 arg0);
struct Sg0 { __int128 m0; int m1; };
// abifuzz: llvm tailcc
// abifuzz: musttail (arg0)
void g(struct Sg0 arg0);

// abifuzz: form
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, x29, apple.preserved, against itself
struct S0 { int m0; int m1; _BitInt(65) m2; _BitInt(65) m3; };
// abifuzz: llvm tailcc
// abifuzz: musttail (arg0, arg1)
void f(_BitInt(65) arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, llvm.private, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail (_, arg0)
void f(_BitInt(65) arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
// abifuzz: llvm tailcc
// abifuzz: musttail (arg0, arg1, arg2, arg3, arg4, arg5)
void f(long arg0, long arg1, long arg2, long arg3, long arg4, __int128 arg5);
