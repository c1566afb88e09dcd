// abifuzz: format 1
// abifuzz: cause a zero-width bit-field makes a union INTEGER, though it is ignored in a struct
// abifuzz: report https://gcc.gnu.org/bugzilla/show_bug.cgi?id=102024 (variant)
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
union U { float x; int : 0; };
void f(union U arg0);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fingerprint misplaced, to-general-register, caller+callee
union U0 { float m0; int :0; };
__attribute__((sysv_abi)) void f(union U0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
// abifuzz: language c++
union U0 { int :0; };
void f(union U0 arg0, long arg1);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-register, caller+callee
union U0 { double m0; int :0; };
struct S0 { float m0; union U0 m1; };
void f(double arg0, double arg1, double arg2, double arg3, double arg4, double arg5, double arg6, struct S0 arg7);
