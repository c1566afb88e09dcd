// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: target aarch64-apple
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause a Swift caller stores a whole i32 into its three-byte result, so the value is dropped or its neighbour is overwritten
struct S0 { char m0; char m1; char m2; };
__attribute__((swiftcall)) struct S0 f(void *a0 __attribute__((swift_context)), void **a1 __attribute__((swift_error_result)));
