// abifuzz: format 1
// abifuzz: target wasm32-multivalue
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, dies in Generating code
// abifuzz: cause passing a struct with a flexible array member crashes clang
struct S { int n; int rest[]; };
void f(struct S arg0);

// abifuzz: form
// abifuzz: target wasm32-multivalue
// abifuzz: opt 0
// abifuzz: shape grouped
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, caller
struct S0 { int m0; int m1[]; };
// abifuzz: varargs long
void f(struct S0 arg0, ...);

// abifuzz: form
// abifuzz: target wasm32-multivalue
// abifuzz: opt 0
// abifuzz: shape weak
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, caller
struct S0 { float m0; int m1[]; };
// abifuzz: varargs long
void f(struct S0 arg0, ...);
