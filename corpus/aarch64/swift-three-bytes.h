// abifuzz: format 1
// abifuzz: cause in a Swift convention, a whole i32 or i64 is stored into a smaller parameter or result, such as one of three bytes, so the value is dropped or its neighbour is overwritten
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, r11, aapcs32.preserved, callee
// abifuzz: fingerprint clobbered, r11, swift.preserved, callee
// abifuzz: fingerprint clobbered, rbp, swift.preserved, callee
// abifuzz: fingerprint clobbered, rbp, x86-64.preserved, callee
// abifuzz: fingerprint misplaced, lost, callee
// abifuzz: fingerprint overwritten, aapcs32.stack, callee
// abifuzz: fingerprint overwritten, aapcs64.stack, callee
// abifuzz: fingerprint overwritten, swift.async.pops, callee
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftasynccall)) void f(struct S0 arg0);
__attribute__((swiftcall)) void g(struct S0 arg0);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(void *arg0 __attribute__((swift_context)), void **arg1 __attribute__((swift_error_result)));

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, x29, aapcs64.preserved, caller
// abifuzz: fingerprint clobbered, x29, apple.preserved, caller
struct S0 { char m0; char m1; char m2; };
// abifuzz: tailcall c ()
__attribute__((swiftcall)) struct S0 f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, rbp, x86-64.preserved, caller
struct S0 { char m0; char m1; char m2; };
// abifuzz: tailcall c ()
__attribute__((swiftcall)) struct S0 f(void);

// abifuzz: form
// abifuzz: target wasm32
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int m0; };
struct S1 { char m0; char m1; char m2; };
__attribute__((swiftcall)) void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, swift.other-type, against itself
struct S0 { int m0; char m1; } __attribute__((packed));
__attribute__((swiftcall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target x86_64-freebsd
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, rbp, swift.async.preserved, callee
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftasynccall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64-apple
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, rbp, swift.async.preserved, callee
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftasynccall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, r11, swift.async.preserved, callee
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftasynccall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, rbp, x86-64.preserved, caller
// abifuzz: fingerprint clobbered, rbx, x86-64.preserved, caller
// abifuzz: fingerprint overwritten, x86-64.stack, caller
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(void);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, x29, aapcs64.preserved, caller
// abifuzz: fingerprint overwritten, aapcs64.stack, caller
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(void);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, aapcs32.stack, caller
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(void);

// abifuzz: form
// abifuzz: target arm
// abifuzz: opt 0
// abifuzz: shape pointer
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, aapcs32.stack, caller
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(void);

// abifuzz: form
// abifuzz: target x86_64-apple
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, rbp, x86-64.preserved, caller
// abifuzz: fingerprint clobbered, rbx, x86-64.preserved, caller
// abifuzz: fingerprint overwritten, x86-64.stack, caller
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(void);

// abifuzz: form
// abifuzz: target x86_64-freebsd
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, rbp, x86-64.preserved, caller
// abifuzz: fingerprint clobbered, rbx, x86-64.preserved, caller
// abifuzz: fingerprint overwritten, x86-64.stack, caller
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) void f(void *arg0 __attribute__((swift_context)), void **arg1 __attribute__((swift_error_result)), struct S0 arg2);

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: opt 0
// abifuzz: shape grouped
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, x29, aapcs64.preserved, caller
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(long arg0, struct S0 arg1, long arg2);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 0
// abifuzz: shape grouped
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, rbp, x86-64.preserved, caller
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(long arg0, struct S0 arg1, long arg2);

// abifuzz: form
// abifuzz: target wasm32
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, swift.wasm.extra, caller
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, rbp, swift.preserved, callee
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) void f(struct S0 arg0, void *arg1 __attribute__((swift_context)), void **arg2 __attribute__((swift_error_result)));

// abifuzz: form
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, callee
struct S0 { float m0; };
struct S1 { int m0; long m1; int m2:1; } __attribute__((packed));
__attribute__((swiftcall)) void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 0
// abifuzz: shape grouped
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, rbp, x86-64.preserved, caller
union U0 { _Bool m0; _Bool m1; };
union U1 { union U0 m0[7]; };
union U2 { double m0[2]; double m1; };
union U3 { union U2 m0; };
__attribute__((swiftcall)) union U1 f(long arg0, void *arg1, void *arg2, void *arg3, void *arg4, union U3 arg5, void *arg6, float arg7);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(void *arg0 __attribute__((swift_context)), void **arg1 __attribute__((swift_error_result)));

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, x86-64.stack, caller
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(void);
