// abifuzz: format 1
// abifuzz: cause without AVX, clang counts one register of vectorcall for a 32-byte vector that takes two, and an HVA gets none
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, vectorcall.other-type, against itself
typedef int V0 __attribute__((vector_size(32)));
struct S0 { float m0; };
__attribute__((vectorcall)) void f(double arg0, double arg1, double arg2, double arg3, V0 arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, vectorcall.other-type, against itself
typedef int V0 __attribute__((vector_size(32)));
typedef int V1 __attribute__((vector_size(16)));
struct S0 { V1 m0; V1 m1; V1 m2; };
__attribute__((vectorcall)) void f(double arg0, double arg1, V0 arg2, struct S0 arg3);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint misplaced, lost, vectorcall.other-type, against itself
typedef int V0 __attribute__((vector_size(32)));
struct S0 { float m0; };
__attribute__((vectorcall)) void f(double arg0, double arg1, double arg2, double arg3, V0 arg4, struct S0 arg5);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint misplaced, lost, vectorcall.record.system-v, against itself
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0; V0 m1; V0 m2; };
__attribute__((vectorcall)) void f(double arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint misplaced, lost, vectorcall.other-type, against itself
typedef int V0 __attribute__((vector_size(32)));
typedef int V1 __attribute__((vector_size(16)));
struct S0 { V1 m0; V1 m1; V1 m2; };
__attribute__((vectorcall)) void f(double arg0, double arg1, V0 arg2, struct S0 arg3);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, vectorcall.other-type, against itself
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0; V0 m1; V0 m2; V0 m3; };
__attribute__((vectorcall)) void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint misplaced, lost, vectorcall.hva.beside-other, against itself
struct S0 { float m0; float m1; };
typedef int V0 __attribute__((vector_size(32)));
__attribute__((vectorcall)) void f(double arg0, double arg1, double arg2, struct S0 arg3, V0 arg4);

// abifuzz: form
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
typedef float V0 __attribute__((vector_size(32)));
__attribute__((vectorcall)) void f(double arg0, float arg1, float arg2, double arg3, double arg4, V0 arg5, float arg6);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, vectorcall.other-type, against itself
typedef int V0 __attribute__((vector_size(32)));
struct S0 { float m0; float m1; };
__attribute__((vectorcall)) void f(double arg0, double arg1, double arg2, V0 arg3, struct S0 arg4);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, vectorcall.hva.beside-other, against itself
struct S0 { float m0; float m1; };
typedef int V0 __attribute__((vector_size(32)));
__attribute__((vectorcall)) void f(double arg0, double arg1, double arg2, struct S0 arg3, V0 arg4);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22 -msse2
// abifuzz: fingerprint misplaced, lost, vectorcall.other-type, against itself
typedef int V0 __attribute__((vector_size(32)));
struct S0 { V0 m0; V0 m1; V0 m2; };
__attribute__((vectorcall)) void f(double arg0, struct S0 arg1);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, vectorcall.other-type, against itself
typedef int V0 __attribute__((vector_size(32)));
struct S0 { float m0; float m1; float m2; float m3; };
__attribute__((vectorcall)) void f(double arg0, V0 arg1, struct S0 arg2);
