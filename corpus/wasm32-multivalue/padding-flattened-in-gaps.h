// abifuzz: format 1
// abifuzz: target wasm32-multivalue
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails clang 14.0.6: clang-14
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause each byte of a struct's padding is returned as a result of its own
struct S0 { __int128 m0; int m1:1; };
struct S0 f(void);
typedef int Vg0 __attribute__((vector_size(16)));
struct Sg0 { Vg0 m0; int m1; };
struct Sg0 g(void);
