// Makes failing signatures as small as they can be while they fail in the same way.
#pragma once

#include "fuzz/trigger.h"

typedef struct reducer reducer;

// It remembers what it has tried, since small candidates come up again and again.
reducer *reducer_new(harness *harness);
void reducer_free(reducer *reducer);
// From this time by seconds_now(), reducing gives up, with no problem. 0 means never.
void reducer_stop_at(reducer *reducer, double deadline);

// Each trail starts with one specimen, and gains each smaller one that fails alike, so its last is
// the reduced one. They are reduced side by side, so that their candidates share compiles. The
// specimens live as long as `types`.
bool reduce_specimens(reducer *reducer, abi_types *types, specimen_list *trails, size_t count,
                      problem *problem);

// The outcome's failure that is the same fault as `wanted`, or NULL.
const failure *find_same_fault(const outcome *outcome, const failure *wanted);
