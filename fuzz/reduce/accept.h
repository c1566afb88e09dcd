// Whether a candidate of a reduction still shows the fault.
#pragma once

#include "fuzz/reduce/failing_case.h"

// A candidate must keep the fingerprint. But once nothing more can go, what is seen may be only the
// consequence of a fault, and five steps lead from there to the fault itself.
typedef enum {
    PASS_FOCUS,
    PASS_REMOVE,
    PASS_DISPLACED,   // the wrong value is only pushed aside, and a plain scalar would be too
    PASS_TAIL_CALLER, // a tail caller passes on what it has received wrongly
    PASS_BOTH_SIDES,  // a tail caller or a static chain keeps a side from being seen
    PASS_BEFORE_LIST, // a va_list is wrong because an argument before it is
    PASS_SPECIFIED,   // a pair breaks unseen, until an unspecified value no longer hides the call
    PASS_NORMALISE,
    PASS_COUNT,
} pass;

typedef struct {
    abi_signature signature;
    pass pass;
    uint64_t edit; // by hash_edit()
} candidate;

// Where no probe saw the move, the fingerprint says little, and only the types tell faults apart.
bool may_be_another_fault(const failing_case *best, const abi_signature *smaller);
// How the candidate fails, if it may take the place of `best`; otherwise NULL.
const failure *find_wanted(const failing_case *best, const candidate *tried,
                           const outcome *outcome);
