// abifuzz: format 1
// abifuzz: target arm
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 14.0.6
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, aapcs32.odd-vector, between toolchains
// abifuzz: cause clang gives each element of a vector that is not of 8 or 16 bytes a register or a slot of its own, and gcc packs them in core registers
typedef char V0 __attribute__((vector_size(2)));
V0 f(void);

// abifuzz: form
// abifuzz: target arm
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, to-general-register, aapcs32.odd-vector, between toolchains
typedef float V0 __attribute__((vector_size(4)));
V0 f(void);

// abifuzz: form
// abifuzz: target arm-soft
// abifuzz: verdict unspecified
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, earlier-register, aapcs32.odd-vector, between toolchains
typedef char V0 __attribute__((vector_size(2)));
V0 f(void);
