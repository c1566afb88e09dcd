// abifuzz: format 1
// abifuzz: cause clang returns a class in registers though a member has a constructor: it asks for an aggregate of C++14, as on Arm, and Microsoft's pages ask for a POD
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 { int m0; S0(); };
struct S1 { struct S0 m0; };
struct S1 f(void);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 { int m0; S0(); };
struct S1 { struct S0 m0; };
struct S1 f(void);

// abifuzz: form
// abifuzz: target i386-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 { int m0; };
struct S1 : S0 {};
struct S2 { struct S1 m0; };
struct S2 f(void);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 { int m0; };
struct S1 : S0 {};
struct S2 { struct S1 m0; };
struct S2 f(void);

// abifuzz: form
// abifuzz: target x86_64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, lost, caller+callee
// abifuzz: language c++
struct S0 {};
struct S1 : S0 {};
struct S2 { struct S1 m0; };
struct S3 { int m0; double m1; };
struct S2 f(long arg0, struct S3 arg1);
