// Makes failing signatures as small as they can be while they keep their fingerprint.
//
// In: failing cases. Out: for each, the smaller ones that fail alike. simplify.h lists the
// candidates, and the harness runs them.
#pragma once

#include "fuzz/reduce/failing_case.h"

typedef struct reducer reducer;

// It remembers what it has tried, since small candidates come up again and again.
reducer *reducer_new(harness *harness);
void reducer_free(reducer *reducer);
// From this time by seconds_now(), reducing gives up, with no problem. 0 means never.
void reducer_stop_at(reducer *reducer, double deadline);

// Some failures that are reduced side by side, so that their candidates share compiles.
typedef struct {
    // Each starts with one failing case, and gains each smaller one, so its last is the reduced
    // one.
    failing_case_list *trails;
    size_t count;
    abi_types *types; // which the failing cases then live as long as
    // If not NULL, this may say that a minimal failing case need go no further.
    bool (*is_enough)(const void *context, const failing_case *minimal);
    const void *context;
    bool *is_over; // if not NULL, is set for each that was reduced all the way
    // Once few are left, a round costs more than its candidates do. If they are given again, with
    // others, they go on from what is remembered.
    bool may_leave_some;
} reducing;

// False unless all were.
bool reduce_cases(reducer *reducer, const reducing *job, problem *problem);

// The cheapest way to run a signature that is likely to show the fault.
subject narrow_setting(const failure *failure);
