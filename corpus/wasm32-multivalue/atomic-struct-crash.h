// abifuzz: format 1
// abifuzz: target wasm32-multivalue
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, Cannot select: bitcast
// abifuzz: fingerprint compiler, dies in Generating code
// abifuzz: cause clang makes an invalid bitcast of the address of an _Atomic struct member, and then crashes or loses the value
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

// abifuzz: form
// abifuzz: target wasm32-multivalue
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, wasm.odd-singleton, against itself
struct S0 { int m0; };
union U0 { _Atomic(struct S0) m0; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target wasm32-multivalue
// abifuzz: opt 0
// abifuzz: shape grouped
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, wasm.multivalue.not-flat, against itself
struct S0 { int m0; int m1; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target wasm32-multivalue
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, dies in Generating code
struct S0 { int m0; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target wasm32-multivalue
// abifuzz: opt 0
// abifuzz: shape grouped
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, wasm.odd-singleton, against itself
struct S0 { int m0; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target wasm32-multivalue
// abifuzz: opt 0
// abifuzz: shape grouped
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, Cannot select: Constant
struct S0 { long long m0:1; };
struct S1 { _Atomic(struct S0) m0; };
void f(struct S1 arg0);
