// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
// abifuzz: fingerprint crash, signal 11, malformed-address, callee
// abifuzz: cause when optimised, va_arg loads some 16-aligned records by movdqa, from saved registers aligned to 8
struct S { __int128 n; int tail[]; };
// abifuzz: varargs struct S
void f(long arg0, ...);
struct Sg0 { int m0[3]; __int128 m1:1; };
// abifuzz: varargs struct Sg0
void g(long arg0, ...);
union Uh0 { __int128 m0; int m1[3]; };
// abifuzz: varargs union Uh0
void h(long arg0, ...);
struct Si0 { long m0 __attribute__((aligned(16))); int m1; } __attribute__((packed));
// abifuzz: varargs struct Si0
void i(long arg0, ...);
union Uj0 { long double m0; long m1[2]; };
// abifuzz: varargs union Uj0
void j(long arg0, ...);
struct Sk0 { int m0[3] __attribute__((aligned(16))); };
// abifuzz: varargs struct Sk0
void k(long arg0, ...);

// abifuzz: form
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, callee
typedef int V0 __attribute__((vector_size(16)));
union U0 { V0 m0; int m1[3]; };
// abifuzz: varargs union U0
void f(long arg0, ...);
