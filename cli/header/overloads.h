// Decides which functions of a C++ header are the same in two readings.
//
// A function's key holds the types of its parameters, which are just what may differ. So one that
// has no counterpart takes the key of another of its name that has none.
#pragma once

#include "cli/header/reading.h"

// Changes keys in `later`. `types` owns the new ones.
void match_overloads(abi_types *types, const reading *earlier, reading *later);
