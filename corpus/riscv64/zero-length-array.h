// abifuzz: format 1
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
// abifuzz: cause a zero-length array stops flattening
// abifuzz: report https://github.com/riscv-non-isa/riscv-elf-psabi-doc/pull/464 (variant)
struct S {float x; int none[0]; float y;};
void f(struct S arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { int m0; float m1; int m2[0][3]; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 14.0.6: clang++-14
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
struct S0 { float m0; void *m1[0]; };
void f(struct S0 arg0);
