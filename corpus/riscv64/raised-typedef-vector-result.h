// abifuzz: format 1
// abifuzz: cause the caller's temporary for a result that is a vector or a scalar has that type's own alignment, not the typedef's that the callee may assume
// abifuzz: target riscv64
// abifuzz: target riscv64-lp64f
// abifuzz: target riscv64-lp64
// abifuzz: verdict model-suspect
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V0 __attribute__((vector_size(32)));
typedef V0 T0 __attribute__((aligned(64)));
T0 f(void);

// abifuzz: form
// abifuzz: target riscv32-ilp32
// abifuzz: target riscv32-ilp32e
// abifuzz: target riscv32-ilp32f
// abifuzz: target riscv32
// abifuzz: verdict model-suspect
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V0 __attribute__((vector_size(16)));
typedef V0 T0 __attribute__((aligned(32)));
T0 f(void);

// abifuzz: form
// abifuzz: target s390x-z13
// abifuzz: verdict model-suspect
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V0 __attribute__((vector_size(32)));
typedef V0 T0 __attribute__((aligned(16)));
T0 f(void);

// abifuzz: form
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V0 __attribute__((vector_size(32)));
typedef V0 T0 __attribute__((aligned(64)));
T0 f(void);

// abifuzz: form
// abifuzz: target s390x
// abifuzz: verdict model-suspect
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef __int128 T0 __attribute__((aligned(16)));
T0 f(void);

// abifuzz: form
// abifuzz: target wasm32
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef __int128 T0 __attribute__((aligned(32)));
T0 f(void);
