// abifuzz: format 1
// abifuzz: cause clang starts a long double at an even word even in a packed struct
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 { long double m0; } __attribute__((packed));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, long arg8, long arg9, long arg10, long arg11, long arg12, long arg13, long arg14, long arg15, long arg16, struct S0 arg17);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, sparc64.odd-field, between toolchains
#pragma pack(push, 1)
struct S0 { long double m0; };
#pragma pack(pop)
void f(long arg0, struct S0 arg1);
