// A failure with its signature, and which of the values is to blame for it.
#pragma once

#include "fuzz/feature_groups.h"
#include "fuzz/situation.h"
#include "harness/harness.h"

// A signature that fails, and one way in which it does.
typedef struct {
    abi_signature signature;
    failure failure;
} specimen;

typedef LIST(specimen) specimen_list;

// The model's placement, for the first of the failure's toolchains. The caller frees it.
abi_placement *placement_for(const harness *harness, const abi_types *types,
                             const specimen *specimen);
feature_set exotic_features(const abi_type *type);         // those beyond plain
uint32_t count_odd_values(const abi_signature *signature); // those that are no plain scalar
// Many bugs show only in the plain argument that follows the odd one.
uint32_t last_odd_value(const abi_placement *placement, uint32_t failing);
uint32_t value_to_blame(const abi_placement *placement, const failure *failure);
value_role role_of(const abi_signature *signature, uint32_t value);
unsigned places_of(const abi_value *value); // a bit for each bank, and one for the stack
bool cites(const abi_value *value, const abi_rule *rule);
// Unspecified for its own sake, and not just because an earlier value is.
bool is_in_doubt_itself(const abi_value *value);
bool crashes_in_c(const specimen *specimen); // at run time, in a call that is not made in IR

// Each of the failure's toolchains, if it were tested alone, would depart.
static inline bool all_depart_alike(const failure *failure) {
    return failure->verdict == VERDICT_MODEL_SUSPECT && !(failure->sides & BIT(SIDE_PAIR));
}

static inline bool fails_against_itself(const failure *failure) {
    return failure->verdict == VERDICT_DEPARTS && failure->sides & BIT(SIDE_PAIR);
}
