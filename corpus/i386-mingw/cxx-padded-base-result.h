// abifuzz: format 1
// abifuzz: cause g++ returns a trivial class of 8 bytes through memory if a base of it has tail padding that could be reused
// abifuzz: report https://github.com/llvm/llvm-project/issues/75411
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
// abifuzz: language c++
struct S0 { int m0; char m1; S0(); };
struct S1 : S0 {};
struct S1 f(void);

// abifuzz: form
// abifuzz: target i386-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.0.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-reference, caller+callee
// abifuzz: language c++
struct S0 {};
struct S1 : S0 { int m0; char m1; };
struct S2 : S1 {};
struct S2 f(void);
