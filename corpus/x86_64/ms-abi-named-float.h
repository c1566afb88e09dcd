// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 12.2.0: gcc
// abifuzz: cause in a variadic ms_abi call, gcc does not copy a named float to its general register
__attribute__((ms_abi)) void f(double a0, ...);
