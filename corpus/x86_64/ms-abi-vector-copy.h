// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
// abifuzz: cause in ms_abi, gcc realigns its stack for the copy of a 32-byte vector, and then puts that copy at an offset of 16
struct S0 { int m0; long m1; };
typedef int V0 __attribute__((vector_size(32)));
__attribute__((ms_abi)) void f(struct S0 arg0, V0 arg1);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
struct S0 { int m0; long m1; };
typedef int V0 __attribute__((vector_size(32)));
__attribute__((ms_abi)) struct S0 f(V0 arg0);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint misaligned-copy, c.alignment, caller
typedef int V0 __attribute__((vector_size(32)));
typedef char V1 __attribute__((vector_size(1)));
__attribute__((ms_abi)) void f(V0 arg0, V1 arg1);
