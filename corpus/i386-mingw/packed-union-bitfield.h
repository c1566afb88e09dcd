// abifuzz: format 1
// abifuzz: target i386-mingw
// abifuzz: verdict unspecified
// abifuzz: fault layout
// abifuzz: fails gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint layout, size of a record, layout.microsoft.union-bitfield, between toolchains
// abifuzz: cause in Microsoft's layout under #pragma pack, gcc gives a union only the bytes of its bit-field's width, and clang those of its type
#pragma pack(push, 1)
union U0 { int m0:1; };
#pragma pack(pop)
void f(union U0 arg0);
