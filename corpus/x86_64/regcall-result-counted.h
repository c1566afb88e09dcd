// abifuzz: format 1
// abifuzz: cause in regcall, clang counts the result's vector registers against the arguments, and stacks a struct that fits
// abifuzz: report https://github.com/llvm/llvm-project/pull/187134
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
struct S0 { float m0; double m1; float m2; };
typedef int V0 __attribute__((vector_size(16)));
struct S1 { V0 m0; V0 m1; V0 m2; V0 m3; V0 m4; };
__attribute__((regcall)) struct S0 f(double arg0, double arg1, double arg2, double arg3, struct S1 arg4, struct S1 arg5);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
typedef int V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; V0 m1; V0 m2; V0 m3; V0 m4; };
__attribute__((regcall)) struct S0 f(double arg0, double arg1, struct S0 arg2, struct S0 arg3);
