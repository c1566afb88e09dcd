// abifuzz: format 1
// abifuzz: cause a no_caller_saved_registers function restores the register that holds its result
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, attribute.unknown, against itself
__attribute__((no_caller_saved_registers)) long f(void);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, attribute.unknown, against itself
__attribute__((no_caller_saved_registers)) long f(void);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, attribute.unknown, against itself
__attribute__((no_caller_saved_registers)) long f(void);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, attribute.unknown, against itself
struct S0 { int m0; long m1; };
__attribute__((no_caller_saved_registers, target("general-regs-only"))) struct S0 f(void);
