// abifuzz: format 1
// abifuzz: cause an unsigned int result is copied as 64 bits, so a closure zero-extends it, and ffi_call widens it by its sign
// abifuzz: target mips64el
// abifuzz: verdict departs
// abifuzz: fault extension
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint extension, zero-extended, mips64.extend.word, caller+callee
unsigned int f(void);
