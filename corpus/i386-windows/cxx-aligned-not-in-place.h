// abifuzz: format 1
// abifuzz: cause clang passes a class that is not trivial for calls by its address if it has any declared alignment, even one that the stack has
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
// abifuzz: language c++
struct S0 { int m0; ~S0(); };
struct __attribute__((aligned(1))) S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller
// abifuzz: language c++
struct S0 { ~S0(); };
struct __attribute__((aligned(1))) S1 { struct S0 m0; };
void f(struct S1 arg0);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller
// abifuzz: language c++
struct __attribute__((aligned(1))) S0 { virtual void virtual_S0(); };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint object-moved, caller+callee
// abifuzz: language c++
struct __attribute__((aligned(1))) S0 { ~S0(); };
void f(long arg0, long arg1, struct S0 arg2);
