// abifuzz: format 1
// abifuzz: cause the caller takes a stdcall callee to pop its arguments rounded up to the alignment of a __float128, and the callee pops only their size
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: passes clang 14.0.6
// abifuzz: passes clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, caller
__attribute__((stdcall)) void f(_Float128 arg0, long arg1);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: passes clang 14.0.6
// abifuzz: passes clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, win32.other-type, against itself
__attribute__((stdcall)) _Float128 f(_Float128 arg0, long arg1);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint overwritten, win32.pops, against itself
__attribute__((stdcall)) void f(_Float128 arg0, long arg1);
