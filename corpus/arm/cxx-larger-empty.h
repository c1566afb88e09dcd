// abifuzz: format 1
// abifuzz: cause g++ passes an aligned empty class by its size, not as one byte
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
// abifuzz: language c++
struct __attribute__((aligned(8))) S0 {};
void f(struct S0 arg0, long arg1);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
// abifuzz: language c++
struct S0 { long long :0; };
void f(long arg0, struct S0 arg1, long arg2);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: g++
// abifuzz: passes clang 22.1.8: clang++-22
// abifuzz: fingerprint misplaced, to-stack, caller+callee
// abifuzz: language c++
struct __attribute__((aligned(16))) S0 {};
void f(struct S0 arg0, long arg1);
