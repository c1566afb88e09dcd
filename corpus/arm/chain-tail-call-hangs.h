// abifuzz: format 1
// abifuzz: target arm
// abifuzz: target arm-soft
// abifuzz: verdict compiler-crash
// abifuzz: fault compiler
// abifuzz: opt 2
// abifuzz: fails gcc 11.3.0
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: fingerprint compiler, timed out
// abifuzz: cause gcc never finishes an indirect tail call that has a static chain and fills r0-r3
typedef void *abifuzz_static_chain;
void f(abifuzz_static_chain arg0, long arg1, long arg2, long arg3, long arg4);
