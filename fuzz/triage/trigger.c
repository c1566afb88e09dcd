#include "fuzz/triage/trigger.h"

#include "cdecl/attributes.h"
#include "fuzz/signature/builder.h"
#include "fuzz/signature/rewrite.h"
#include "fuzz/triage/finding.h"
#include "lowering/convention.h"

#include <stdlib.h>
#include <string.h>

// So few registers are taken by the values that matter, and not to use them up.
enum { FEW_REGISTERS = 4 };
enum { BITS_FOR_NAME = 6 }; // with fewer, one attribute would at times be taken for another

// ---- Traits

static value_role role_of(const abi_signature *signature, uint32_t value) {
    if (value == 0)
        return ROLE_RESULT;
    return value > named_arg_count(signature) ? ROLE_VARARG : ROLE_ARGUMENT;
}

static value_traits traits_of(const abi_value *value) {
    const abi_type *type = value->type;
    value_traits traits = {.features = facts_of(type)->features,
                           .has_real = uses_real(type),
                           .is_record = is_record(bare(type)),
                           .vector_size = bare(type)->kind == ABI_VECTOR ? type->size : 0,
                           .kind = is_plain_scalar(bare(type)) ? bare(type)->kind : ABI_VOID,
                           .rule_count = value->rule_count};
    memcpy((void *)traits.rules, (const void *)value->rules, sizeof traits.rules);
    for (uint32_t i = 0; i < value->piece_count; i++)
        traits.places |= BIT(value->pieces[i].reg ? value->pieces[i].reg->bank : BANK_COUNT);
    return traits;
}

value_traits *list_traits(const harness *harness, const abi_types *types,
                          const failing_case *failing) {
    abi_placement *placement = placement_for(harness, types, failing);
    value_traits *all = allocate(placement->arg_count + 1, sizeof *all);
    register_order order = learn_register_order(types);
    argument_state now = argument_state_at_start(&order, placement);
    for (uint32_t i = 0; i <= placement->arg_count; i++) {
        if (i > 0)
            move_past(&now, &order, value_of(placement, i));
        all[i] = traits_of(value_of(placement, i));
        all[i].is_wrong = i == failing->failure.value;
        all[i].role = role_of(&failing->signature, i);
        all[i].follows_stack = now.stack > 0;
        for (int bank = 0; bank < COUNTED_BANKS; bank++)
            all[i].taken[bank] = order.count[bank] - now.left[bank];
    }
    abi_placement_free(placement);
    return all;
}

static bool cites(const value_traits *value, const abi_rule *rule) {
    for (uint32_t i = 0; i < value->rule_count; i++)
        if (value->rules[i] == rule)
            return true;
    return false;
}

static bool has_traits(const value_traits *value, const value_traits *needed) {
    bool has =
        (value->is_wrong || !needed->is_wrong) && !(needed->features & ~value->features) &&
        !(needed->without & value->features) && (value->is_record || !needed->is_record) &&
        (!value->vector_size || value->vector_size >= needed->vector_size) &&
        (needed->role == ROLE_ARGUMENT || needed->role == value->role) &&
        !(needed->is_only_argument && value->role == ROLE_RESULT) &&
        (value->has_real || !needed->has_real) && (!needed->kind || needed->kind == value->kind) &&
        !(needed->places & ~value->places) && (value->follows_stack || !needed->follows_stack);
    for (int bank = 0; bank < COUNTED_BANKS; bank++)
        has &= value->taken[bank] >= needed->taken[bank];
    for (uint32_t i = 0; i < needed->rule_count; i++)
        has &= cites(value, needed->rules[i]);
    return has;
}

static uint64_t names_in(const char *attributes) {
    uint64_t names = 0;
    for (cdecl_attribute each = {0}; cdecl_next_attribute(attributes, &each);) {
        char *name = format_text("%.*s", (int)each.name_length, each.name);
        uint64_t hash = hash_text(FIRST_HASH, name);
        for (int i = 0; i < BITS_FOR_NAME; i++, hash /= 61)
            names |= (uint64_t)1 << hash % 61;
        free(name);
    }
    return names;
}

static uint64_t attributes_of_type(const abi_type *type) {
    if (!type || !uses_feature(type, FEATURE_ATTRIBUTE))
        return 0;
    uint64_t names = names_in(type->attributes) | names_in(type->spelling);
    for (uint32_t i = 0; is_record(type) && i < type->count; i++)
        names |= names_in(type->members[i].attributes) | attributes_of_type(type->members[i].type);
    return names | attributes_of_type(type->element);
}

static uint64_t attributes_of(const abi_signature *signature) {
    uint64_t names = names_in(signature->attributes) | attributes_of_type(signature->result);
    for (uint32_t i = 0; i < signature->arg_count; i++)
        names |=
            names_in(signature->args[i].attributes) | attributes_of_type(signature->args[i].type);
    return names;
}

bool has_trigger(const trigger *trigger, const abi_signature *signature,
                 const value_traits *traits) {
    bool has = (!trigger->convention || trigger->convention == signature->convention) &&
               (!trigger->tail_caller_convention ||
                trigger->tail_caller_convention == signature->relay.convention) &&
               (!trigger->tail || trigger->tail == signature->relay.tail) &&
               (!trigger->is_variadic || signature->variadic) &&
               (!trigger->family || trigger->family == family_of_routine(signature)) &&
               !(trigger->attributes & ~attributes_of(signature));
    for (size_t i = 0; has && i < trigger->count; i++) {
        has = false;
        for (uint32_t value = 0; !has && value <= signature->arg_count; value++)
            has = has_traits(&traits[value], &trigger->values[i]);
    }
    return has;
}

// ---- Learning

static bool is_filler(const abi_type *type) {
    return type->kind == ABI_VOID || type->kind == ABI_INT || type->kind == ABI_LONG ||
           type->kind == ABI_DOUBLE;
}

// If the value's exotic features bring in rules of their own, the other rules are incidental.
static void keep_own_rules(value_traits *needed, const harness *harness,
                           const failing_case *reduced, uint32_t value) {
    abi_types *types = harness_new_types(harness);
    const abi_type *plain = value_type(&reduced->signature, value);
    for (feature each = FEATURE_COUNT; each-- > 0;)
        if (exotic_features(plain) & FEATURE_BIT(each))
            plain = without_feature(types, plain, each);
    failing_case without = {with_value_type(types, &reduced->signature, value, plain),
                            .failure = reduced->failure};
    value_traits *others = list_traits(harness, types, &without);
    uint32_t count = 0;
    for (uint32_t i = 0; i < needed->rule_count; i++)
        if (!cites(&others[value], needed->rules[i]))
            needed->rules[count++] = needed->rules[i];
    needed->rule_count = count ? count : needed->rule_count;
    free(others);
    abi_types_free(types);
}

// A value with exotic features is known by those. A plain one is known by its form, and by the
// kinds of place that it takes. Only a value that goes wrong in a call owes that to a rule of
// passing.
static value_traits needed_of(value_traits needed, const harness *harness,
                              const failing_case *reduced, uint32_t value) {
    fault_kind kind = kind_of(&reduced->failure);
    bool is_exotic = needed.features & FEATURES_EXOTIC;
    needed.features &= FEATURE(ARRAY) | (is_exotic ? FEATURES_EXOTIC : FEATURE(STRUCT));
    // Packing changes the rules for every member, so a layout without it says nothing of one with.
    if (kind == FAULT_LAYOUT)
        needed.without = (FEATURE(PACKED) | FEATURE(PRAGMA_PACK)) & ~needed.features;
    needed.places = is_exotic ? 0 : needed.places;
    if (is_exotic || is_filler(value_type(&reduced->signature, value)))
        needed.kind = ABI_VOID;
    for (int bank = 0; bank < COUNTED_BANKS; bank++)
        needed.taken[bank] = needed.taken[bank] > FEW_REGISTERS ? needed.taken[bank] : 0;
    if (kind == FAULT_LAYOUT || kind == FAULT_COMPILER)
        needed.rule_count = 0;
    else
        keep_own_rules(&needed, harness, reduced, value);
    return needed;
}

// Among nothing but fillers, the last one shows how many it takes. No type is then to blame, so a
// wrong argument says nothing of a result.
trigger learn_trigger(const harness *harness, const abi_types *types, const failing_case *reduced) {
    const abi_signature *signature = &reduced->signature;
    trigger learnt = {signature->convention,
                      signature->relay.convention,
                      .tail = signature->relay.tail,
                      .is_variadic = signature->variadic,
                      .family = family_of_routine(signature),
                      .attributes = attributes_of(signature)};
    value_traits *traits = list_traits(harness, types, reduced);
    for (uint32_t i = 0; i <= signature->arg_count && learnt.count < MOST_NEEDED; i++)
        if (!is_filler(value_type(signature, i)))
            learnt.values[learnt.count++] = needed_of(traits[i], harness, reduced, i);
    uint32_t last = min_u32(reduced->failure.value, signature->arg_count);
    traits[last].is_only_argument = last > 0 && traits[last].is_wrong;
    if (learnt.count == 0 && value_type(signature, last)->kind != ABI_VOID)
        learnt.values[learnt.count++] = needed_of(traits[last], harness, reduced, last);
    free(traits);
    return learnt;
}

static void print_traits(FILE *out, const value_traits *traits) {
    static const char *const roles[] = {
        [ROLE_ARGUMENT] = "argument", [ROLE_VARARG] = "vararg", [ROLE_RESULT] = "result"};
    fprintf(out, "; %s%s", roles[traits->role], traits->is_wrong ? " wrong" : "");
    for (feature each = 0; each < FEATURE_COUNT; each++)
        if (traits->features & FEATURE_BIT(each))
            fprintf(out, " %s", abi_features[each].name);
    for (uint32_t i = 0; i < traits->rule_count; i++)
        fprintf(out, " %s", traits->rules[i]->id);
}

char *trigger_text(const trigger *trigger) {
    static const char *const tails[] = {
        [ABI_TAIL_NONE] = "call", [ABI_TAIL_MAY] = "tailcall", [ABI_TAIL_MUST] = "musttail"};
    text_buffer text;
    FILE *out = text_open(&text);
    fprintf(out, "%s %s %s", abi_conventions[trigger->tail_caller_convention].name,
            tails[trigger->tail], abi_conventions[trigger->convention].name);
    if (trigger->is_variadic)
        fputs(" variadic", out);
    if (trigger->family)
        fprintf(out, " %d", trigger->family);
    if (trigger->attributes)
        fprintf(out, " %llx", (unsigned long long)trigger->attributes);
    for (size_t i = 0; i < trigger->count; i++)
        print_traits(out, &trigger->values[i]);
    return text_close(&text);
}

// ---- Taking it out

typedef struct {
    const harness *harness;
    abi_types *types;
    const value_traits *needed;
    failing_case now;
} removal;

static bool is_triggering(const removal *r, abi_signature signature, uint32_t value) {
    value_traits *traits =
        list_traits(r->harness, r->types, &(failing_case){signature, .failure = r->now.failure});
    bool has = value <= signature.arg_count && has_traits(&traits[value], r->needed);
    free(traits);
    return has;
}

// Not long: `void f(long)` also carries the faults that were found under register pressure.
static bool replace_value(removal *r, uint32_t value) {
    const abi_type *harmless = abi_basic(r->types, value ? ABI_ULONG : ABI_VOID);
    bool changes = value_type(&r->now.signature, value)->kind != harmless->kind;
    r->now.signature = with_value_type(r->types, &r->now.signature, value, harmless);
    return changes;
}

// The rarest of the needed features goes. If that is not enough, the whole value does.
static bool remove_from_value(removal *r, uint32_t value) {
    const abi_type *type = value_type(&r->now.signature, value);
    feature_set removable = r->needed->features & facts_of(type)->features & ~FEATURE(STRUCT);
    for (feature each = FEATURE_COUNT; each-- > 0;) {
        if (!(removable & FEATURE_BIT(each)))
            continue;
        abi_signature without = with_value_type(r->types, &r->now.signature, value,
                                                without_feature(r->types, type, each));
        if (!is_triggering(r, without, value)) {
            r->now.signature = without;
            return true;
        }
    }
    return replace_value(r, value);
}

static const value_traits *rarest_value(const trigger *trigger) {
    const value_traits *rarest = trigger->values;
    for (size_t i = 1; i < trigger->count; i++)
        rarest = trigger->values[i].features > rarest->features ? &trigger->values[i] : rarest;
    return rarest;
}

static abi_signature as_plainer_call(abi_types *types, const trigger *trigger,
                                     const abi_signature *signature) {
    signature_builder builder = builder_of(signature);
    if (trigger->tail)
        builder_drop_tail_caller(&builder);
    else
        builder_make_ordinary(types, &builder);
    return builder_finish(types, &builder);
}

// The trigger of a reduced case may be in another spelling than the signature that it came from.
// Then its features go, or else the wrong value does.
abi_signature remove_trigger(const harness *harness, abi_types *types, const trigger *trigger,
                             const failing_case *failing) {
    removal r = {harness, types, rarest_value(trigger), *failing};
    feature_set exotic = r.needed->features & FEATURES_EXOTIC;
    bool is_of_call = trigger->attributes && !(exotic & FEATURE(ATTRIBUTE)) &&
                      abi_has_call_attributes(&failing->signature);
    if (is_of_call || ((trigger->convention || trigger->tail) && !exotic))
        return as_plainer_call(types, trigger, &failing->signature);
    uint32_t last = failing->signature.arg_count;
    value_traits *traits = list_traits(harness, types, failing);
    bool changed = false;
    for (uint32_t i = 0; trigger->count && i <= last; i++)
        if (has_traits(&traits[i], r.needed))
            changed |= remove_from_value(&r, i);
    bool by_features = !changed && exotic;
    for (uint32_t i = 0; by_features && i <= last; i++)
        if (!(exotic & ~traits[i].features) && (traits[i].is_wrong || !r.needed->is_wrong))
            changed |= remove_from_value(&r, i);
    for (uint32_t i = min_u32(failing->failure.value, last) + 1; !changed && i-- > 0;)
        changed = replace_value(&r, i);
    free(traits);
    return r.now.signature;
}
