// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: cause a zero-width bit-field makes a union INTEGER, though it is ignored in a struct
// abifuzz: report https://gcc.gnu.org/bugzilla/show_bug.cgi?id=102024 (variant)
union U0 { float m0; int :0; };
__attribute__((sysv_abi)) void f(union U0 a0);
