// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault registers
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a Swift caller stores a whole i32 into its three-byte result, over the saved frame pointer
struct S0 { char m0; char m1; char m2; };
// abifuzz: tailcall c ()
__attribute__((swiftcall)) struct S0 f(void);
