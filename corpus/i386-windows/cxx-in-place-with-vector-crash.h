// abifuzz: format 1
// abifuzz: cause clang writes invalid IR for a call that has both a small vector and a class that is built in place
// abifuzz: target i386-windows
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint compiler, any parameter with the inalloca attribute must be the only memory argument
// abifuzz: language c++
typedef char V0 __attribute__((vector_size(4)));
struct S0 { int m0; ~S0(); };
void f(V0 arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint compiler, any parameter with the inalloca attribute must be the only memory argument
// abifuzz: language c++
typedef char V0 __attribute__((vector_size(4)));
struct S0 { virtual void virtual_S0(); };
void f(V0 arg0, struct S0 arg1);
