// abifuzz: format 1
// abifuzz: target x86_64
// abifuzz: verdict departs
// abifuzz: fault placement
// abifuzz: fails gcc 16.2.0: gcc-16
// abifuzz: passes clang 22.1.8: clang-22
// abifuzz: cause gcc's preserve_none has only the first six of the argument registers that clang's manual lists
__attribute__((preserve_none)) void f(long a0, long a1, long a2, long a3, long a4, long a5, long a6);
