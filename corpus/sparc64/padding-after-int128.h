// abifuzz: format 1
// abifuzz: cause clang does not count the word that it skips before an __int128 when it pads a struct that is aligned to 16
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 { int m0 __attribute__((aligned(16))); };
void f(long arg0, long arg1, long arg2, __int128 arg3, long arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
typedef int V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; };
void f(long arg0, __int128 arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10, long arg11, long arg12, struct S0 arg13);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 {} __attribute__((aligned(16)));
void f(long arg0, long arg1, long arg2, __int128 arg3, struct S0 arg4, long arg5);
