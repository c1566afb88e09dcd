// abifuzz: format 1
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
// abifuzz: cause on Windows, a musttail call passes the address of a vector's copy in the frame that it has just freed
typedef char V0 __attribute__((vector_size(2)));
// abifuzz: llvm tailcc
// abifuzz: musttail (_, _, _, arg0, _, _)
void f(V0 arg0);
