// abifuzz: format 1
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: cause GlobalISel makes a plain call of a musttail call
// abifuzz: musttail (_, _, _, _, _)
__attribute__((swiftasynccall)) void f(void);
