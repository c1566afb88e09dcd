// abifuzz: format 1
// abifuzz: cause a record is aligned to 8 or to 4 by the sizes of its members, and not by its own alignment
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S0 { int m0; int m1; };
struct S1 { struct S0 m0; };
void f(long arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 { int m0[2]; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 { int m0; double m1; } __attribute__((packed));
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
struct S0 { int m0 __attribute__((aligned(8))); };
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
struct S0 { int m0 __attribute__((aligned(8))); };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
#pragma pack(push, 4)
struct S0 { double m0; };
#pragma pack(pop)
// abifuzz: varargs struct S0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { double m0; } __attribute__((packed));
void f(long arg0, struct S0 arg1, ...);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 { int m0; int m1; };
struct S1 { struct S0 m0; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, struct S1 arg5);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
union U0 { float m0; float m1[2]; };
// abifuzz: varargs union U0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
union U0 { float m0[5]; };
// abifuzz: varargs union U0
void f(long arg0, ...);
