// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails tcc 0.9.27: tcc
// abifuzz: cause a flexible array is INTEGER in tcc and nothing in gcc
struct S { float x; int tail[]; };
struct S f(void);
