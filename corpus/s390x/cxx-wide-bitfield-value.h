// abifuzz: format 1
// abifuzz: cause on a big-endian target, clang has the value of a bit-field that is wider than its type in its last bits, not its first
// abifuzz: report https://github.com/llvm/llvm-project/issues/225361
// abifuzz: target s390x
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: passes gcc 12.2.0: g++
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, bits of a record, cxx.layout.wide-bitfield
// abifuzz: language c++
struct S0 { int m0:33; };
void f(struct S0 arg0);

// abifuzz: form
// abifuzz: target sparc64
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: passes gcc 12.2.0
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint layout, bits of a record, cxx.layout.wide-bitfield
// abifuzz: language c++
struct S0 { int m0:33; };
void f(struct S0 arg0);
