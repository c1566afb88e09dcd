// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: target x86_64
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a Swift callee stores a whole i32 into its three-byte parameter, so the value is dropped or its neighbour is overwritten
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftasynccall)) void f(struct S0 a0);
__attribute__((swiftcall)) void g(struct S0 a0);
