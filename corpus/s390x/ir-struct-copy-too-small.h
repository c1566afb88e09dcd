// abifuzz: format 1
// abifuzz: target s390x
// abifuzz: verdict departs
// abifuzz: fault stack
// abifuzz: fails clang 19.1.7: clang-19
// abifuzz: fixed clang 22.1.8
// abifuzz: cause the copy of a first-class aggregate that goes by reference gets no room in the frame, and overlaps a local
typedef long V0 __attribute__((vector_size(16)));
struct S0 { V0 m0; };
// abifuzz: llvm ccc
void f(struct S0 a0);
