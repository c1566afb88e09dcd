// abifuzz: format 1
// abifuzz: target x86_64-windows
// abifuzz: target x86_64-mingw
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: passes gcc 12.0.0: gcc
// abifuzz: fails clang 22.1.8: clang-22:gisel
// abifuzz: cause GlobalISel's callee looks for its stacked arguments in the home space
void f(long a0, long a1, long a2, long a3, long a4);
