// abifuzz: format 1
// abifuzz: cause va_arg takes an empty class to have no size, but callers give it a register
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, callee
// abifuzz: language c++
struct S0 {};
// abifuzz: varargs struct S0, long
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target riscv64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, earlier-register, callee
// abifuzz: language c++
struct __attribute__((aligned(16))) S0 {};
// abifuzz: varargs struct S0, long
void f(long arg0, ...);
