// A fixed list of signatures that each try one simple type, in each role and kind of call.
//
// The walk takes one type for each class that the model has. A compiler may tell apart more, such
// as a _BitInt of one bit from one of eight, and random signatures take long to meet them all.
#pragma once

#include "fuzz/reduce/simplify.h"

// The signatures live as long as `types`. The caller frees the list.
signature_list plan_sweep(abi_types *types, feature_set features);
// Each kind of record that holds no data, as an argument. C and C++ may read those differently.
signature_list sweep_without_data(abi_types *types, feature_set features);
// Adds small classes of C++, if the features have any.
void sweep_classes(signature_list *signatures, abi_types *types, feature_set features);
