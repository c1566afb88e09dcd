// abifuzz: format 1
// abifuzz: target i386
// abifuzz: verdict departs
// abifuzz: fault layout
// abifuzz: passes gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: i386-tcc
// abifuzz: cause under #pragma pack(N), a member that is aligned beyond N loses that alignment altogether
#pragma pack(push, 2)
struct S0 { char m0 __attribute__((aligned(4))); };
#pragma pack(pop)
void f(struct S0 a0);
