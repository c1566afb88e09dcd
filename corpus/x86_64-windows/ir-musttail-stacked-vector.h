// abifuzz: format 1
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 19.1.7
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, against itself
// abifuzz: fingerprint crash, signal 11, unmapped-address, against itself
// abifuzz: cause a musttail call stores a vector itself in the stack slot that should hold its address
typedef char V0 __attribute__((vector_size(2)));
// abifuzz: llvm ccc
// abifuzz: musttail (_, _, _, _, _)
void f(long arg0, long arg1, long arg2, long arg3, V0 arg4);
struct Sg0 { int m0; int m1; };
// abifuzz: llvm ccc
// abifuzz: musttail (_, _, _, _)
void g(long arg0, long arg1, struct Sg0 arg2, V0 arg3);

// abifuzz: form
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint crash, signal 11, malformed-address, caller
typedef char V0 __attribute__((vector_size(2)));
// abifuzz: llvm ccc
// abifuzz: musttail (_, _, _, _, _, _)
void f(long arg0, long arg1, long arg2, long arg3, long arg4, V0 arg5);
