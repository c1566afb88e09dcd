// abifuzz: format 1
// abifuzz: cause the half that __trunctfhf2 returns is read from a0, though other routines' is read from fa0
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7: clang-19
// abifuzz: fixed clang 22.1.8
// abifuzz: fingerprint misplaced, to-general-register, caller
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
// abifuzz: libcall __trunctfhf2
_Float16 f(long double arg0);

// abifuzz: form
// abifuzz: target riscv32
// abifuzz: target riscv32-ilp32f
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7: clang-19
// abifuzz: fingerprint misplaced, to-general-register, caller
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
// abifuzz: libcall __trunctfhf2
_Float16 f(long double arg0);
