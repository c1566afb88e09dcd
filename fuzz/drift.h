// Whether, by the model alone, a smaller signature could fail for another reason than the larger.
#pragma once

#include "fuzz/trigger.h"

typedef enum {
    DRIFT_NONE,
    DRIFT_NEW_RULE, // some value is placed by a rule that played no part in the failure
    // The value to blame is as it was, but has moved to where another rule places it. If that
    // fails too, it is another fault: an __int128 that is stacked wrongly, and one that is split.
    DRIFT_MOVED,
} drift;

drift drift_of(const harness *harness, const abi_types *types, const specimen *larger,
               const abi_signature *smaller);
// Likewise once the smaller has been run: a plain aggregate that goes elsewhere, and then fails on
// a side that it did not before, has met another fault.
bool has_slid(const harness *harness, const abi_types *types, const specimen *larger,
              const specimen *smaller);
