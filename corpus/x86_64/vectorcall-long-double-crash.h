// abifuzz: format 1
// abifuzz: cause outside Windows, clang crashes on a long double argument of vectorcall
// abifuzz: target x86_64
// abifuzz: target x86_64-apple
// abifuzz: target x86_64-freebsd
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, Access past stack top!
__attribute__((vectorcall)) void f(long arg0, long double arg1);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, dies in XN FP Stackifier
__attribute__((vectorcall)) void f(long double arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint compiler, Access past stack top!
typedef long double V0 __attribute__((vector_size(16)));
__attribute__((vectorcall)) void f(long arg0, V0 arg1);
