// abifuzz: format 1
// abifuzz: cause flattening moves a bit-field beside a real as its whole declared type, so the real is sought at the wrong offset, or bytes past the struct are overwritten
// abifuzz: report https://github.com/llvm/llvm-project/pull/110690 (variant)
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct N { int n; };
struct Blank { int : 1; };
struct S { float x; struct Blank b; int : 1; };
void f(struct N arg0, struct S arg1);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int m0; };
struct S1 { float m0; long :1; };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int m0; };
struct S1 { float m0; int m1:1; } __attribute__((packed));
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { int m0; };
struct S1 { _Float16 m0; int m1:1; };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: opt 2
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { int m0:1; float m1; } __attribute__((packed));
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { long m0:1; float m1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { long m0; };
struct S1 { float m0; long m1:1; };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, fp, loongarch.preserved, callee
struct S0 { float m0; long m1:1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
struct S0 { float m0; long :1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, callee
struct S0 { float m0; };
struct S1 { long :1; float m0; };
void f(struct S0 arg0, struct S1 arg1);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, callee
struct S0 { float m0; long m1:1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { long m0:1; float m1; };
void f(struct S0 arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { float m0; long :1; };
struct S1 { int m0; };
struct S0 f(struct S1 arg0);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
struct S0 { _Float16 m0; int m1:1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint not-copied, c.own-copy, against itself
struct S0 { int m0:1; _Float16 m1; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: opt 0
// abifuzz: shape direct
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, fp, loongarch.preserved, caller
struct S0 { float m0; int m1:1; } __attribute__((packed));
struct S0 f(void);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, loongarch.stack, caller
struct S0 { float m0; int m1:1; } __attribute__((packed));
struct S0 f(void);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: opt 0
// abifuzz: shape pointer
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, loongarch.stack, caller
struct S0 { float m0; long m1:1; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: opt 0
// abifuzz: shape weak
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint clobbered, fp, loongarch.preserved, caller
struct S0 { float m0; long m1:1; };
struct S0 f(void);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, callee
struct S0 { int m0; };
struct S1 { long :1; float m0; };
void f(struct S0 arg0, struct S1 arg1);
