// abifuzz: format 1
// abifuzz: cause Zig hands a record to LLVM as it stands, so each member, and each byte of padding, takes a register or a slot of its own
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S0 { int m0; int m1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
struct S0 { int m0; float m1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-stack, caller+callee
struct S0 { short m0; long m1; };
void f(long arg0, struct S0 arg1, long arg2, long arg3, long arg4, long arg5);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { long m0; int m1; };
void f(long arg0, long arg1, struct S0 arg2, long arg3);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
struct S0 { __int128 m0; };
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
struct S0 { int m0 __attribute__((aligned(16))); };
void f(long arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { float m0; };
struct S1 { float m0; struct S0 m1; };
// abifuzz: varargs struct S1
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
union U0 { float m0[3] __attribute__((packed)); };
// abifuzz: varargs union U0
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller+callee
union U0 { long m0[2]; long m1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
union U0 { float m0[2]; float m1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller+callee
union U0 { long m0; char m1; } __attribute__((packed));
void f(long arg0, union U0 arg1);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller+callee
union U0 { _Bool m0 __attribute__((aligned(8))); int m1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 { int m0; char m1; };
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { char m0; _Bool m1; int m2; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-slot, caller+callee
union U0 { double m0; int m1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
union U0 { double m0; int m1; };
void f(union U0 arg0, long arg1, ...);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller+callee
union U0 { double m0[2]; long double m1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, earlier-slot, caller+callee
union U0 { int m0 __attribute__((aligned(8))); };
void f(union U0 arg0, long arg1);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, to-stack, caller+callee
struct S0 { float m0; float m1; float m2; float m3; float m4; float m5; };
struct S1 { double m0; double m1; };
void f(struct S0 arg0, struct S1 arg1, long arg2);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { float m0; float m1; };
union U0 { struct S0 m0; float m1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, caller+callee
union U0 { __int128 m0; int m1; } __attribute__((packed));
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { char m0; long m1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, later-slot, caller+callee
struct S0 { int m0; char m1; };
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, other-bytes, caller+callee
union U0 { int m0; int m1; int m2; _Bool m3[9]; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-stack, caller+callee
struct S0 { float m0; float m1; float m2; float m3; float m4; float m5; float m6; };
void f(long arg0, long arg1, struct S0 arg2, long arg3);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-stack, caller+callee
struct S0 { long m0; int m1; };
void f(long arg0, long arg1, struct S0 arg2, long arg3, long arg4, long arg5);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { char m0; short m1; };
void f(long arg0, long arg1, long arg2, long arg3, long arg4, long arg5, long arg6, long arg7, struct S0 arg8);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails zig 0.15.2: zig
// abifuzz: fingerprint misplaced, to-stack, caller+callee
struct S0 { float m0; float m1; float m2; float m3; };
void f(long arg0, long arg1, long arg2, long arg3, struct S0 arg4, long arg5);
