#include "fuzz/specimen.h"

#include "fuzz/rewrite.h"
#include "fuzz/signature_draft.h"
#include "fuzz/type_edit.h"
#include "lowering/call.h"
#include "lowering/convention.h"

feature_set exotic_features(const abi_type *type) {
    return facts_of(type)->features & FEATURES_EXOTIC;
}

static unsigned extensions_for(const harness *harness, const failure *failure) {
    return harness_extensions(harness, (size_t)__builtin_ctz(failure->toolchains));
}

abi_placement *placement_for(const harness *harness, const abi_types *types,
                             const specimen *specimen) {
    return or_out_of_memory(
        abi_lower(types, &specimen->signature, extensions_for(harness, &specimen->failure)));
}

bool is_in_doubt_itself(const abi_value *value) {
    return value->unspecified && value->unspecified != &abi_rule_after_unspecified;
}

bool crashes_in_c(const specimen *specimen) {
    return specimen->failure.symptom == SYMPTOM_CRASH && !is_ir(&specimen->signature);
}

uint32_t count_odd_values(const abi_signature *signature) {
    uint32_t count = 0;
    for (uint32_t i = 0; i <= signature->arg_count; i++)
        count += !is_plain_scalar(value_type(signature, i));
    return count;
}

uint32_t last_odd_value(const abi_placement *placement, uint32_t failing) {
    uint32_t last = min_u32(failing, placement->arg_count);
    for (uint32_t i = last + 1; i-- > 0;)
        if (!is_plain_scalar(value_of(placement, i)->type))
            return i;
    return last;
}

uint32_t value_to_blame(const abi_placement *placement, const failure *failure) {
    uint32_t last = min_u32(failure->value, placement->arg_count);
    if (kind_of(failure) == FAULT_LAYOUT)
        return last;
    for (uint32_t i = last + 1; failure->verdict == VERDICT_UNSPECIFIED && i-- > 0;)
        if (is_in_doubt_itself(value_of(placement, i)))
            return i;
    uint32_t odd = last_odd_value(placement, last);
    // A callee that stores a later argument wrongly can overwrite an earlier one.
    for (uint32_t i = last + 1; i <= placement->arg_count; i++)
        if (!exotic_features(value_of(placement, odd)->type) &&
            exotic_features(value_of(placement, i)->type))
            return i;
    for (uint32_t i = last; i <= placement->arg_count; i++)
        if (is_plain_scalar(value_of(placement, odd)->type) &&
            kind_of(failure) == FAULT_PLACEMENT && !is_plain_scalar(value_of(placement, i)->type))
            return i;
    return odd;
}

value_role role_of(const abi_signature *signature, uint32_t value) {
    if (value == 0)
        return ROLE_RESULT;
    return value > named_arg_count(signature) ? ROLE_VARARG : ROLE_ARGUMENT;
}

bool cites(const abi_value *value, const abi_rule *rule) {
    for (uint32_t i = 0; i < value->rule_count; i++)
        if (value->rules[i] == rule)
            return true;
    return false;
}

unsigned places_of(const abi_value *value) {
    unsigned places = 0;
    for (uint32_t i = 0; i < value->piece_count; i++)
        places |= BIT(value->pieces[i].reg ? value->pieces[i].reg->bank : BANK_COUNT);
    return places;
}
