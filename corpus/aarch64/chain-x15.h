// abifuzz: format 1
// abifuzz: target aarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause clang 22 passes the static chain in x15, where gcc and clang 19 use x18
// abifuzz: report https://github.com/llvm/llvm-project/pull/126743
typedef void *abifuzz_static_chain;
void f(abifuzz_static_chain a0);
