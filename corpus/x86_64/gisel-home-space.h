// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: cause GlobalISel's ms_abi callee looks for its stacked arguments in the home space
__attribute__((ms_abi)) void f(long a0, long a1, long a2, long a3, long a4);
