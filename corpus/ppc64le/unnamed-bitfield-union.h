// abifuzz: format 1
// abifuzz: cause clang takes an unnamed bit-field for empty, so a union of it and a real or vector counts as homogeneous
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
union U0 { float m0; int :1; };
void f(union U0 arg0);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
union U0 { float m0; int :1; };
void f(union U0 arg0, double arg1);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-float-register, caller+callee
typedef int V0 __attribute__((vector_size(16)));
union U0 { V0 m0; int :1; };
void f(union U0 arg0);
