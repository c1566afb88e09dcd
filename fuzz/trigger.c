#include "fuzz/trigger.h"

#include "fuzz/rewrite.h"
#include "fuzz/signature_draft.h"
#include "lowering/convention.h"

#include <string.h>

static bool is_mixed(const abi_value *value) {
    return __builtin_popcount(places_of(value)) > 1;
}

static bool has_stacked_argument(const abi_placement *placement) {
    unsigned places = 0;
    for (uint32_t i = 0; i < placement->arg_count; i++)
        places |= places_of(&placement->args[i]);
    return places & BIT(BANK_COUNT);
}

static bool takes_last(const abi_types *types, const abi_placement *placement, uint32_t number) {
    register_order order = learn_register_order(types);
    situation now = situation_at_start(&order, placement);
    for (uint32_t i = 1; i <= number; i++)
        move_past(&now, &order, value_of(placement, i));
    for (int bank = 0; number > 1 && bank < COUNTED_BANKS; bank++)
        if (places_of(value_of(placement, number)) & BIT(bank) && now.left[bank] == 0)
            return true;
    return false;
}

// ---- Learning

// Where the specification is silent, the gap itself is the cause, whatever falls into it.
static void learn_gap(trigger *learnt, const abi_value *value) {
    if (learnt->kind != FAULT_LAYOUT && value->unspecified)
        learnt->rules[learnt->rule_count++] = value->unspecified;
}

static void learn_traits(trigger *learnt, const abi_value *value, value_role role) {
    const abi_type *type = value->type;
    learnt->role = role;
    learnt->exotic = exotic_features(type);
    learnt->has_real = facts_of(type)->features & FEATURES_REAL;
    if (is_plain_scalar(type) && type->kind != ABI_INT && type->kind != ABI_LONG)
        learnt->plain_kind = type->kind;
}

// If the value's exotic features bring in rules of their own, the other rules are incidental.
static void learn_rules(trigger *learnt, const harness *harness, const specimen *reduced,
                        const abi_value *value, uint32_t number) {
    abi_types *types = harness_new_types(harness);
    const abi_type *plain = value->type;
    for (feature each = FEATURE_COUNT; each-- > 0;)
        if (exotic_features(plain) & FEATURE_BIT(each))
            plain = without_feature(types, plain, each);
    specimen without = {with_value_type(types, &reduced->signature, number, plain),
                        reduced->failure};
    abi_placement *placement = placement_for(harness, types, &without);
    for (uint32_t i = 0; i < value->rule_count; i++)
        if (!cites(value_of(placement, number), value->rules[i]))
            learnt->rules[learnt->rule_count++] = value->rules[i];
    for (bool none = learnt->rule_count == 0; none && learnt->rule_count < value->rule_count;
         learnt->rule_count++)
        learnt->rules[learnt->rule_count] = value->rules[learnt->rule_count];
    abi_placement_free(placement);
    abi_types_free(types);
}

// A guaranteed tail call resizes the area of the stacked arguments, and so moves them all. Which
// those are in IR is LLVM's own affair.
static bool moves_with_frame(const abi_signature *signature, const abi_value *value) {
    return signature->relay.tail == ABI_TAIL_MUST && !must_match_relay(signature) &&
           (is_ir(signature) || places_of(value) & BIT(BANK_COUNT)) &&
           !exotic_features(value->type);
}

// A crash names no value, but one with rare features that has outlasted reducing is its cause. Not
// so in IR, where they may only serve to give the frame a size that the model cannot foresee.
static bool is_crash_of_value(const specimen *reduced, const abi_value *blamed) {
    return crashes_in_c(reduced) && exotic_features(blamed->type) & ~FEATURES_OF_CALLS;
}

// Some faults are in how a convention or a relay keeps its frame, whichever value shows them.
static bool is_fault_of_call(const specimen *reduced, const abi_value *blamed) {
    const abi_signature *signature = &reduced->signature;
    const failure *failure = &reduced->failure;
    return failure->symptom == SYMPTOM_COPY_DEAD ||
           (kind_of(failure) == FAULT_PLACEMENT && moves_with_frame(signature, blamed)) ||
           (!abi_is_ordinary(signature) && failure->value == NO_VALUE &&
            kind_of(failure) != FAULT_COMPILER && !is_crash_of_value(reduced, blamed));
}

static feature_set special_values(const abi_signature *signature) {
    feature_set features = 0;
    for (uint32_t i = 0; i <= signature->arg_count; i++)
        features |= exotic_features(value_type(signature, i));
    return features & FEATURES_OF_CALLS;
}

static void learn_value(trigger *learnt, const harness *harness, const abi_types *types,
                        const specimen *reduced, const abi_placement *placement, uint32_t blamed) {
    const abi_value *value = value_of(placement, blamed);
    learn_traits(learnt, value, role_of(&reduced->signature, blamed));
    // If even a plain result's address is not handed back, why it is in memory does not matter.
    if (reduced->failure.symptom == SYMPTOM_RESULT_ADDRESS && !learnt->exotic)
        return;
    if (learnt->kind != FAULT_LAYOUT && learnt->kind != FAULT_COMPILER)
        learn_rules(learnt, harness, reduced, value, blamed);
    if (learnt->kind == FAULT_PLACEMENT && !learnt->exotic && is_record(value->type)) {
        learnt->has_array = uses_feature(value->type, FEATURE_ARRAY);
        learnt->is_mixed = is_mixed(value);
        learnt->takes_last = takes_last(types, placement, blamed);
        learnt->sides = reduced->failure.sides & ~BIT(SIDE_PAIR);
    }
}

trigger learn_trigger(const harness *harness, const abi_types *types, const specimen *reduced) {
    const failure *failure = &reduced->failure;
    trigger learnt = {.verdict = failure->verdict,
                      .kind = kind_of(failure),
                      .group = group_of(failure),
                      .against_itself = fails_against_itself(failure),
                      .fault_rule = failure->rule,
                      .fault_register = failure->reg};
    abi_placement *placement = placement_for(harness, types, reduced);
    uint32_t blamed = value_to_blame(placement, failure);
    const abi_value *value = value_of(placement, blamed);
    if (failure->verdict == VERDICT_UNSPECIFIED) {
        learn_gap(&learnt, value);
    } else {
        // A copy dies with its frame, whichever convention has it passed by reference.
        if (failure->symptom != SYMPTOM_COPY_DEAD) {
            learnt.convention = reduced->signature.convention;
            learnt.relay_convention = reduced->signature.relay.convention;
        }
        learnt.tail = reduced->signature.relay.tail;
        if (is_fault_of_call(reduced, value)) {
            learnt.role = ROLE_ARGUMENT;
            learnt.exotic = exotic_features(value->type) & FEATURES_OF_CALLS;
            learnt.needs_stack = has_stacked_argument(placement);
        } else {
            learn_value(&learnt, harness, types, reduced, placement, blamed);
        }
        learnt.company = special_values(&reduced->signature) & ~learnt.exotic;
    }
    abi_placement_free(placement);
    return learnt;
}

static bool needs_other_call(const trigger *trigger) {
    return trigger->convention || trigger->tail;
}

char *trigger_text(const trigger *trigger) {
    text_buffer text;
    FILE *out = text_open(&text);
    fprintf(out, "%s %s %d %s %d %d", verdict_names[trigger->verdict], trigger->group,
            trigger->against_itself, trigger->fault_rule ? trigger->fault_rule->id : "-",
            trigger->role, trigger->plain_kind);
    if (needs_other_call(trigger))
        fprintf(out, " %s %d %s", abi_conventions[trigger->convention].name, trigger->tail,
                abi_conventions[trigger->relay_convention].name);
    if (trigger->sides)
        fprintf(out, " %u %d %d %d", trigger->sides, trigger->has_array, trigger->is_mixed,
                trigger->takes_last);
    for (uint32_t i = 0; i < trigger->rule_count; i++)
        fprintf(out, " %s", trigger->rules[i]->id);
    for (feature each = 0; each < FEATURE_COUNT; each++)
        if ((trigger->exotic | trigger->company) & FEATURE_BIT(each))
            fprintf(out, " %s", abi_features[each].name);
    return text_close(&text);
}

// ---- Matching

static bool has_traits(const trigger *trigger, const abi_types *types,
                       const abi_signature *signature, const abi_placement *placement,
                       uint32_t number) {
    const abi_value *value = value_of(placement, number);
    const abi_type *type = value->type;
    if ((type->kind == ABI_VOID && !signature->convention && !signature->relay.tail) ||
        trigger->exotic & ~exotic_features(type) ||
        (trigger->role != ROLE_ARGUMENT && trigger->role != role_of(signature, number)) ||
        (trigger->has_real && !(facts_of(type)->features & FEATURES_REAL)) ||
        (trigger->plain_kind && trigger->plain_kind != bare(type)->kind) ||
        (trigger->kind == FAULT_LAYOUT && !abi_uses_layout_rule(type, trigger->fault_rule)))
        return false;
    for (uint32_t i = 0; i < trigger->rule_count; i++)
        if (!cites(value, trigger->rules[i]))
            return false;
    return (!trigger->has_array || uses_feature(type, FEATURE_ARRAY)) &&
           (!trigger->is_mixed || is_mixed(value)) &&
           (!trigger->takes_last || takes_last(types, placement, number));
}

// With no second family to agree with it, a toolchain that the model suspects merely departs.
// After an unspecified value, the same fault shows only in a toolchain's calls to itself.
static bool fails_alike(const trigger *trigger, const failure *failure) {
    bool same_verdict =
        trigger->verdict == failure->verdict ||
        (trigger->verdict == VERDICT_MODEL_SUSPECT && failure->verdict == VERDICT_DEPARTS);
    return same_verdict && strcmp(trigger->group, group_of(failure)) == 0 &&
           trigger->fault_rule == failure->rule && trigger->fault_register == failure->reg &&
           (!trigger->sides || failure->sides & (trigger->sides | BIT(SIDE_PAIR))) &&
           (!trigger->against_itself || failure->breaks_itself);
}

static bool is_called_alike(const trigger *trigger, const abi_signature *signature) {
    return (!trigger->convention || trigger->convention == signature->convention) &&
           (!trigger->relay_convention ||
            trigger->relay_convention == signature->relay.convention) &&
           (!trigger->tail || trigger->tail == signature->relay.tail) &&
           !(trigger->company & ~special_values(signature));
}

bool sets_off(const harness *harness, const abi_types *types, const trigger *trigger,
              const specimen *specimen) {
    if (!fails_alike(trigger, &specimen->failure) ||
        !is_called_alike(trigger, &specimen->signature))
        return false;
    abi_placement *placement = placement_for(harness, types, specimen);
    bool found = false;
    for (uint32_t i = 0; i <= placement->arg_count && !found; i++)
        found = has_traits(trigger, types, &specimen->signature, placement, i);
    found &= !trigger->needs_stack || has_stacked_argument(placement);
    abi_placement_free(placement);
    return found;
}

// ---- Disarming

typedef struct {
    const harness *harness;
    abi_types *types;
    const trigger *trigger;
    specimen now;
} disarming;

static bool is_armed(const disarming *d, const abi_signature *signature, uint32_t value) {
    abi_placement *placement =
        placement_for(d->harness, d->types, &(specimen){*signature, d->now.failure});
    bool armed = has_traits(d->trigger, d->types, signature, placement, value);
    abi_placement_free(placement);
    return armed;
}

// Not long: `void f(long)` also carries the faults that were found under register pressure.
static bool replace_value(disarming *d, uint32_t value) {
    const abi_type *harmless = abi_basic(d->types, value ? ABI_ULONG : ABI_VOID);
    bool changes = value_type(&d->now.signature, value)->kind != harmless->kind;
    d->now.signature = with_value_type(d->types, &d->now.signature, value, harmless);
    return changes;
}

// The rarest feature that disarms the value goes. If none does, the whole value goes.
static bool disarm_value(disarming *d, uint32_t value) {
    const abi_type *type = value_type(&d->now.signature, value);
    feature_set suspects =
        d->trigger->has_array
            ? FEATURE(ARRAY)
            : exotic_features(type) & (d->trigger->exotic ? d->trigger->exotic : FEATURES_ALL);
    for (feature each = FEATURE_COUNT; each-- > 0;) {
        if (!(suspects & FEATURE_BIT(each)))
            continue;
        abi_signature without = with_value_type(d->types, &d->now.signature, value,
                                                without_feature(d->types, type, each));
        if (!is_armed(d, &without, value)) {
            d->now.signature = without;
            return true;
        }
    }
    return replace_value(d, value);
}

static abi_signature without_call_traits(abi_types *types, const trigger *trigger,
                                         const abi_signature *signature) {
    signature_draft draft = draft_of(signature);
    if (trigger->tail)
        draft_drop_relay(&draft);
    else
        draft_make_ordinary(types, &draft);
    return draft_finish(types, &draft);
}

abi_signature disarm(const harness *harness, abi_types *types, const trigger *trigger,
                     const specimen *specimen) {
    bool is_gap_of_call = trigger->verdict == VERDICT_UNSPECIFIED && is_ir(&specimen->signature);
    if ((needs_other_call(trigger) && !trigger->exotic) || is_gap_of_call)
        return without_call_traits(types, trigger, &specimen->signature);
    disarming d = {harness, types, trigger, *specimen};
    uint32_t last = specimen->signature.arg_count;
    bool changed = false;
    for (uint32_t i = 0; i <= last; i++)
        if (is_armed(&d, &d.now.signature, i))
            changed |= disarm_value(&d, i);
    bool by_features = !changed && trigger->exotic;
    for (uint32_t i = 0; by_features && i <= last; i++)
        if (!(trigger->exotic & ~exotic_features(value_type(&d.now.signature, i))))
            changed |= disarm_value(&d, i);
    for (uint32_t i = min_u32(specimen->failure.value, last) + 1; !changed && i-- > 0;)
        changed = replace_value(&d, i);
    return d.now.signature;
}
