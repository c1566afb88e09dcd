// abifuzz: format 1
// abifuzz: target wasm32-multivalue
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7: clang-19
// abifuzz: fixed clang 22.1.8
// abifuzz: cause each byte of a struct's padding is returned as a result of its own
struct S0 { int m0; __int128 m1; };
struct S0 f(void);
