// abifuzz: format 1
// abifuzz: cause clang returns a struct of two reals as if they lay at their natural offsets, and loses the second if packing or alignment has moved it
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { float m0; float m1 __attribute__((aligned(8))); };
struct S0 f(void);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
#pragma pack(push, 1)
struct S0 { float m0; double m1; };
#pragma pack(pop)
struct S0 f(void);

// abifuzz: form
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, lost, caller+callee
struct S0 { float m0; double m1 __attribute__((packed)); };
struct S0 f(void);
