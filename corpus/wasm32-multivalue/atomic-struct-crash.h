// abifuzz: format 1
// abifuzz: target wasm32-multivalue
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, Cannot select: bitcast
// abifuzz: fingerprint compiler, dies in Generating code
// abifuzz: cause passing a struct with an _Atomic struct member crashes clang
struct Inner { int n; };
struct S { int n; _Atomic(struct Inner) inner; };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target wasm32-multivalue
// abifuzz: opt 0
// abifuzz: shape grouped
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, dies in WebAssembly Instruction Selection
struct S0 { int m0; int m1; };
struct S1 { int m0; _Atomic(struct S0) m1; };
void f(struct S1 arg0);
