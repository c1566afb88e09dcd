// abifuzz: format 1
// abifuzz: target aarch64-windows
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22
// abifuzz: cause at -O0, a preserve_all function puts its locals over the slots where it has saved registers, here its return address
// abifuzz: tailcall preserve_all (_, _, _, _, _, _, _, _, _, _, _, _, _, _)
__attribute__((preserve_most)) void f(void);
