#include "fuzz/drift.h"

#include "fuzz/simplicity.h"
#include "lowering/convention.h"

typedef struct {
    const abi_signature *signature;
    abi_placement *placement;
} lowered;

// Up to value `last`, and if `type` is given, only in values of that type.
static bool is_cited(const abi_placement *placement, uint32_t last, const abi_type *type,
                     const abi_rule *rule) {
    for (uint32_t i = 0; i <= min_u32(last, placement->arg_count); i++) {
        const abi_value *value = value_of(placement, i);
        if ((!type || compare_arguments(type, value->type) == 0) && cites(value, rule))
            return true;
    }
    return false;
}

static drift drift_of_value(const lowered *larger, const failure *failure, const lowered *smaller,
                            uint32_t number) {
    const abi_value *value = value_of(smaller->placement, number);
    uint32_t blamed = value_to_blame(larger->placement, failure);
    uint32_t last = max_u32(blamed, failure->value);
    bool is_blamed = failure->verdict == VERDICT_DEPARTS && kind_of(failure) == FAULT_PLACEMENT &&
                     role_of(smaller->signature, number) == role_of(larger->signature, blamed) &&
                     compare_arguments(value->type, value_of(larger->placement, blamed)->type) == 0;
    drift found = DRIFT_NONE;
    for (uint32_t i = 0; !is_plain_scalar(value->type) && i < value->rule_count; i++) {
        if (is_blamed && !is_cited(larger->placement, last, value->type, value->rules[i]))
            return DRIFT_MOVED;
        if (!is_cited(larger->placement, last, NULL, value->rules[i]))
            found = DRIFT_NEW_RULE;
    }
    return found;
}

// What a relay receives has no place in the larger placement, which is that of its callee.
static bool is_relay_alone(const abi_types *types, const abi_signature *larger,
                           const abi_signature *smaller) {
    if (!larger->relay.tail || smaller->relay.tail ||
        smaller->convention != larger->relay.convention)
        return false;
    abi_arg room[MAX_ARGS];
    abi_signature relay = abi_relay_signature(types, larger, room);
    return smaller->convention != larger->convention ||
           (smaller->arg_count != larger->arg_count && compare_simplicity(smaller, &relay) == 0);
}

drift drift_of(const harness *harness, const abi_types *types, const specimen *larger,
               const abi_signature *smaller) {
    if (is_relay_alone(types, &larger->signature, smaller))
        return DRIFT_NEW_RULE;
    lowered from = {&larger->signature, placement_for(harness, types, larger)};
    lowered to = {smaller, placement_for(harness, types, &(specimen){*smaller, larger->failure})};
    drift most = DRIFT_NONE;
    for (uint32_t i = 0; i <= smaller->arg_count; i++) {
        drift each = drift_of_value(&from, &larger->failure, &to, i);
        if (each > most)
            most = each;
    }
    abi_placement_free(from.placement);
    abi_placement_free(to.placement);
    return most;
}

// 0 unless the value to blame is a plain aggregate.
static unsigned places_to_blame(const harness *harness, const abi_types *types,
                                const specimen *specimen) {
    abi_placement *placement = placement_for(harness, types, specimen);
    const abi_value *value = value_of(placement, value_to_blame(placement, &specimen->failure));
    bool is_plain = is_record(value->type) && !(facts_of(value->type)->features & FEATURES_EXOTIC);
    unsigned places = is_plain ? places_of(value) : 0;
    abi_placement_free(placement);
    return places;
}

bool has_slid(const harness *harness, const abi_types *types, const specimen *larger,
              const specimen *smaller) {
    if (!(smaller->failure.sides & ~larger->failure.sides) ||
        larger->failure.sides & BIT(SIDE_PAIR))
        return false;
    unsigned before = places_to_blame(harness, types, larger);
    return before && places_to_blame(harness, types, smaller) & ~before;
}
