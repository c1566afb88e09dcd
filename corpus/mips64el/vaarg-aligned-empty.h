// abifuzz: format 1
// abifuzz: cause va_arg skips an odd doubleword for a struct of no size that is aligned to 16, and clang's callers do not
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, mips64.no-named-member, against itself
struct S0 {} __attribute__((aligned(16)));
// abifuzz: varargs struct S0, long
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, mips64.no-named-member, against itself
struct S0 { __int128 m0[0]; };
// abifuzz: varargs struct S0, long
void f(long arg0, ...);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, mips64.no-named-member, against itself
typedef int V0 __attribute__((vector_size(16)));
struct S0 { V0 m0[0]; };
// abifuzz: varargs struct S0, long
void f(long arg0, ...);
