// abifuzz: format 1
// abifuzz: cause at -O0, clang's callee does not hand back in x0 the address of a class that it returns
// abifuzz: report https://github.com/llvm/llvm-project/issues/225060
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint result-address, callee
// abifuzz: language c++
struct S0 { int m0; };
struct f_class { struct S0 f(); };

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint result-address, callee
// abifuzz: language c++
struct S0 { S0(); };
struct S1 { ~S1(); };
struct S0 f(struct S1 arg0);

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint result-address, callee
// abifuzz: language c++
struct S0 { virtual void virtual_S0(); };
struct S1 { int m0; ~S1(); };
struct S0 f(struct S1 arg0);

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint result-address, callee
// abifuzz: language c++
struct S0 {};
struct S1 : S0 {};
struct S2 { ~S2(); };
struct S1 f(struct S2 arg0);

// abifuzz: form
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint result-address, callee
// abifuzz: language c++
struct S0 { int m0; };
struct S1 : S0 {};
struct S2 { int m0; ~S2(); };
struct S1 f(struct S2 arg0);
