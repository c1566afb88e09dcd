// abifuzz: format 1
// abifuzz: cause rustc does not count the address of a result when it pads a struct that is aligned to 16
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails rustc 1.95.0: rustc
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
struct S0 { int m0; long m1; int m2; long m3; int m4; };
struct S1 { int m0; } __attribute__((aligned(16)));
struct S0 f(struct S1 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails rustc 1.95.0: rustc
// abifuzz: fingerprint misplaced, earlier-register, caller+callee
struct S0 { long m0[5]; };
struct S1 { __int128 m0; };
struct S0 f(struct S1 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails rustc 1.95.0: rustc
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S0 { int m0; long m1; int m2; long m3; int m4; };
struct S1 { int m0; } __attribute__((aligned(16)));
struct S0 f(long arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails rustc 1.95.0: rustc
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S0 { int m0; long m1; int m2; long m3; int m4; };
struct S1 { __int128 m0; };
struct S0 f(long arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails rustc 1.95.0: rustc
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { int m0; long m1; int m2; long m3; int m4; };
struct S1 { __int128 m0; };
struct S0 f(struct S1 arg0, ...);
