// The two sides of a program that shows a difference. Each has the types that its toolchain sees.
// Nothing of the header but those types is in it.
#pragma once

#include "cli/header/difference.h"
#include "harness/emit/program.h"

// `view` is the side of the difference whose types the file has. The caller frees the text.
char *difference_program(const header_difference *difference, abi_types *types, size_t view,
                         side file, const program *whole);
// What the program calls, in one view: a function of the header's, or one that takes the type.
abi_signature difference_signature(const header_difference *difference, abi_types *types,
                                   size_t view);
