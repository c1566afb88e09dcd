// abifuzz: format 1
// abifuzz: cause the exponent that goes to __powidf2 and its kin is zero-extended
// abifuzz: report https://github.com/llvm/llvm-project/pull/213673
// abifuzz: target s390x
// abifuzz: target s390x-z13
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint extension, zero-extended, s390x.extend, caller
// abifuzz: libcall __powidf2
double f(double arg0, int arg1);

// abifuzz: form
// abifuzz: target ppc64le
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint extension, zero-extended, ppc64.extend, caller
// abifuzz: libcall __powidf2
double f(double arg0, int arg1);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint extension, zero-extended, sparc64.extend, caller
// abifuzz: libcall __powidf2
double f(double arg0, int arg1);
