// abifuzz: format 1
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
// abifuzz: cause on Arm, a variadic musttail thunk does not keep the registers that it must forward
// abifuzz: report https://github.com/llvm/llvm-project/pull/222468
// abifuzz: llvm forward
// abifuzz: varargs long
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller
// abifuzz: llvm forward
// abifuzz: varargs long
void f(long arg0, ...);
