// Finds comments that were meant to be `// abifuzz:` lines, and would otherwise be ignored.
#pragma once

// The number of the first such line, or 0.
unsigned find_mistyped_line(const char *text);
