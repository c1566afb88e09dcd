#include "fuzz/generate/other_calls.h"
#include "fuzz/generate/sweeper.h"
#include "fuzz/signature/type_edit.h"
#include "harness/outcome.h"
#include "lowering/call.h"
#include "lowering/convention.h"

enum { TO_FILL_A_BANK = 8, STACKED_AT_ONCE = 5 };

signature_list plan_sweep(abi_types *types, feature_set features) {
    const abi_target *target = abi_types_target(types);
    signature_list all = {0};
    sweep_classes(&all, types, features);
    features &= abi_target_features(target) | abi_call_features(target) | FEATURE(ATTRIBUTE);
    sweeper s = {types, features, .signatures = &all};
    sweep_scalars(&s);
    sweep_calls(&s);
    sweep_records(&s);
    return all;
}

// ---- Types

const abi_type *vector_of(abi_types *types, abi_kind element, uint32_t count) {
    return abi_define(
        types,
        &(abi_type){.kind = ABI_VECTOR, .element = abi_basic(types, element), .count = count});
}

const abi_type *realigned(abi_types *types, const abi_type *type, uint32_t align) {
    return abi_define(types, &(abi_type){.kind = ABI_REALIGNED, .element = type, .aligned = align});
}

abi_member bits(const sweeper *s, abi_kind kind, uint32_t width, bool unnamed) {
    return (abi_member){
        .type = abi_basic(s->types, kind), .bitfield = true, .width = width, .unnamed = unnamed};
}

const abi_type *derived(const sweeper *s, abi_kind kind, const abi_type *element, uint32_t count) {
    return abi_define(s->types, &(abi_type){.kind = kind, .element = element, .count = count});
}

const abi_type *record_of(abi_types *types, abi_type record, abi_member first, abi_member second,
                          abi_member third) {
    abi_member given[] = {first, second, third}, members[COUNT_OF(given)];
    for (size_t i = 0; i < COUNT_OF(given); i++)
        if (given[i].type)
            members[record.count++] = given[i];
    record.members = members;
    return abi_define(types, &record);
}

const abi_type *pair_of(abi_types *types, const abi_type *first, const abi_type *second) {
    return first && second
               ? record_of(types, (abi_type){.kind = ABI_STRUCT}, (abi_member){.type = first},
                           (abi_member){.type = second}, (abi_member){0})
               : NULL;
}

// ---- Calls

static bool is_wanted(const sweeper *s, const abi_type *type) {
    return type && !(facts_of(type)->features & ~s->features);
}

static bool is_wanted_call(const sweeper *s, const signature_builder *call) {
    abi_signature view = builder_view(call);
    return can_be_run(s->types, call) && !(abi_signature_features(&view) & ~s->features);
}

void sweep_call(const sweeper *s, const signature_builder *call) {
    if (is_wanted_call(s, call))
        PUSH(*s->signatures, builder_finish(s->types, call));
}

static signature_builder empty_call(const sweeper *s) {
    signature_builder call = {abi_basic(s->types, ABI_VOID), .convention = s->convention};
    builder_append(&call, s->first);
    return call;
}

// Some conventions have no results, or only some.
static signature_builder call_returning(const sweeper *s, const abi_type *type) {
    signature_builder call = empty_call(s);
    call.result = type;
    return can_be_run(s->types, &call) ? call : empty_call(s);
}

static const abi_type *filler(const sweeper *s, abi_bank bank) {
    const abi_type *real = abi_basic(s->types, ABI_DOUBLE);
    return bank == ABI_BANK_FLOAT && is_wanted(s, real) ? real : abi_basic(s->types, ABI_LONG);
}

// These show whether the next places are still right.
static void append_followers(const sweeper *s, signature_builder *call) {
    builder_append(call, filler(s, ABI_BANK_GENERAL));
    builder_append(call, filler(s, ABI_BANK_FLOAT));
}

static bool places_named_alike(const sweeper *s, const signature_builder *fixed,
                               const signature_builder *variadic) {
    abi_signature views[] = {builder_view(fixed), builder_view(variadic)};
    abi_placement *a = or_out_of_memory(abi_lower(s->types, &views[0], 0));
    abi_placement *b = or_out_of_memory(abi_lower(s->types, &views[1], 0));
    bool alike = true;
    for (uint32_t i = 0; i <= fixed->count; i++)
        alike &= same_pieces(value_of(a, i), value_of(b, i));
    abi_placement_free(a);
    abi_placement_free(b);
    return alike;
}

// One signature does for both, unless a `...` changes how the named arguments are passed.
static void sweep_with_varargs(const sweeper *s, const signature_builder *fixed,
                               const abi_type *const *varargs, size_t count) {
    signature_builder variadic = *fixed;
    variadic.named = variadic.count;
    for (size_t i = 0; i < count; i++) {
        builder_append(&variadic, abi_promoted(s->types, varargs[i]));
        builder_append(&variadic, filler(s, ABI_BANK_GENERAL));
    }
    sweep_call(s, &variadic);
    if (is_wanted_call(s, fixed) &&
        !(is_wanted_call(s, &variadic) && places_named_alike(s, fixed, &variadic)))
        sweep_call(s, fixed);
}

void pass_in_each_role(const sweeper *s, const abi_type *type) {
    if (!is_wanted(s, type))
        return;
    signature_builder call = call_returning(s, type);
    builder_append(&call, type);
    append_followers(s, &call);
    sweep_with_varargs(s, &call, &type, 1);
}

// A bank that takes no arguments, or has no end, gets as many as would fill a usual one.
static void fill_bank(const sweeper *s, signature_builder *call, abi_bank bank, uint32_t left) {
    uint32_t room = builder_room_for(s->types, call, filler(s, bank), bank, 0);
    for (uint32_t i = left; i < min_u32(room, 2 * TO_FILL_A_BANK); i++)
        builder_append(call, filler(s, bank));
}

void pass_in_last_register(const sweeper *s, const abi_type *type) {
    if (!is_wanted(s, type))
        return;
    signature_builder call = empty_call(s);
    if (uses_real(type))
        fill_bank(s, &call, ABI_BANK_FLOAT, 1);
    fill_bank(s, &call, ABI_BANK_GENERAL, 1);
    uint32_t fillers = call.count;
    builder_append(&call, type);
    append_followers(s, &call);
    if (fillers)
        sweep_call(s, &call);
}

// Of the last argument's first piece, or BANK_COUNT if it has no register.
static int last_bank(const sweeper *s, const signature_builder *call) {
    abi_signature view = builder_view(call);
    abi_placement *placement = or_out_of_memory(abi_lower(s->types, &view, 0));
    const abi_value *last = value_of(placement, call->count);
    const abi_register *reg = last->piece_count && !last->by_reference ? last->pieces[0].reg : NULL;
    abi_placement_free(placement);
    return reg ? (int)reg->bank : BANK_COUNT;
}

static void spill(const sweeper *s, signature_builder call, const abi_type *type) {
    builder_append(&call, type);
    if (!is_wanted_call(s, &call))
        return;
    for (int bank = last_bank(s, &call);
         bank != BANK_COUNT && bank == last_bank(s, &call) && call.count <= 2 * TO_FILL_A_BANK;)
        builder_append(&call, type);
    append_followers(s, &call);
    sweep_call(s, &call);
}

void pass_until_spilled(const sweeper *s, const abi_type *type) {
    if (is_wanted(s, type))
        spill(s, call_returning(s, type), type);
}

void pass_until_stacked(const sweeper *s, const abi_type *type) {
    signature_builder call = empty_call(s);
    fill_bank(s, &call, ABI_BANK_GENERAL, 0);
    if (is_wanted(s, type))
        spill(s, call, type);
}

static void pass_some_on_stack(const sweeper *s, const abi_type *const *types, size_t count) {
    signature_builder call = empty_call(s);
    fill_bank(s, &call, ABI_BANK_FLOAT, 0);
    fill_bank(s, &call, ABI_BANK_GENERAL, 0);
    for (size_t i = 0; i < 2 * count; i++) {
        builder_append(&call, filler(s, ABI_BANK_GENERAL));
        builder_append(&call, types[i / 2]);
    }
    builder_append(&call, filler(s, ABI_BANK_GENERAL));
    sweep_with_varargs(s, &call, types, count);
}

// The fillers cost more to compile than the types, so several share them.
void pass_on_stack(const sweeper *s, const abi_type *const *types, size_t count) {
    const abi_type *some[STACKED_AT_ONCE];
    size_t taken = 0;
    for (size_t i = 0; i < count; i++) {
        if (is_wanted(s, types[i]))
            some[taken++] = types[i];
        if (taken == STACKED_AT_ONCE || (taken && i + 1 == count)) {
            pass_some_on_stack(s, some, taken);
            taken = 0;
        }
    }
}
