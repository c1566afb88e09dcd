// abifuzz: format 1
// abifuzz: cause ffi_call passes the address of a complex long double without copying it
// abifuzz: target sparc64
// abifuzz: opt 0
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails libffi 3.4.4: libffi
// abifuzz: fingerprint not-copied, caller
void f(_Complex long double arg0);
