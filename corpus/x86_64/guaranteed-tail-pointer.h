// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause clang 22 makes a guaranteed tail call as a bare jump, which neither stores the stacked arguments nor resizes their area
// abifuzz: report https://github.com/llvm/llvm-project/issues/199224
// abifuzz: musttail (_, _, _, _, _, _, _, _)
__attribute__((swiftasynccall)) void f(void);
