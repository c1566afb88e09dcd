// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: target arm64_32-apple
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fixed clang 19.1.7
// abifuzz: cause a zero-width bit-field stops a struct being an HFA
// abifuzz: report https://reviews.llvm.org/D127197
struct S {float x; int :0; float y;};
void f(struct S a0);
