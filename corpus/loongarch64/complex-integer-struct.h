// abifuzz: format 1
// abifuzz: cause a struct that holds one complex integer is split over two registers, as if it were flattened
// abifuzz: report https://github.com/llvm/llvm-project/pull/215222
// abifuzz: target loongarch64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: fingerprint misplaced, later-register, caller+callee
struct S { _Complex int z; };
void f(struct S arg0);
