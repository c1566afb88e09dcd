#include "harness/judge/move.h"

#include "lowering/call.h"

#include <stdlib.h>

enum { ON_STACK = BANK_COUNT, MORE_THAN_REGISTERS = 40 };

// ---- Asking the model which registers the call has

static const abi_kind fillers[] = {[ABI_BANK_GENERAL] = ABI_POINTER, [ABI_BANK_FLOAT] = ABI_FLOAT};

// The call's first `kept` arguments, and then `added` that each want a register of the bank.
static abi_placement *lower_with_fillers(const moved_value *moved, uint32_t kept, uint32_t added,
                                         abi_bank bank) {
    abi_signature call = *signature_of(moved->test);
    abi_arg *args = allocate(kept + added, sizeof *args);
    for (uint32_t i = 0; i < kept + added; i++)
        args[i].type = i < kept ? call.args[i].type : abi_basic(moved->types, fillers[bank]);
    uint32_t named = named_arg_count(&call);
    call.vararg_count = kept && kept >= named ? kept + added - named : 0;
    call.result = kept ? call.result : abi_basic(moved->types, ABI_VOID);
    call.args = args;
    call.arg_count = kept + added;
    call.relay = (abi_relay){0};
    abi_placement *placement = abi_lower_valid(moved->types, &call, moved->extensions);
    if (!placement)
        out_of_memory();
    free(args);
    return placement;
}

static const abi_register *register_of(const abi_placement *placement, uint32_t arg) {
    return placement->args[arg].piece_count ? placement->args[arg].pieces->reg : NULL;
}

// Whether the bank takes arguments, and has too few registers left for the value and one more.
static bool runs_out(const moved_value *moved, abi_bank bank) {
    const machine *machine = &moved->test->machine;
    uint32_t size = moved->test->slots[moved->value].type->size;
    uint32_t needed =
        bank == ABI_BANK_GENERAL ? 1 + (size > machine->word) : min_u32(max_u32(size / 4, 1), 4);
    abi_placement *alone = lower_with_fillers(moved, 0, 1, bank);
    abi_placement *after = lower_with_fillers(moved, moved->value - 1, needed + 1, bank);
    const abi_register *first = register_of(alone, 0);
    const abi_register *last = register_of(after, after->arg_count - 1);
    bool is_short = first && first->bank == bank && !(last && last->bank == bank);
    abi_placement_free(alone);
    abi_placement_free(after);
    return is_short;
}

// Arguments take the general registers in an order of their own.
static effect move_in_general_bank(const moved_value *moved, const abi_register *from,
                                   const abi_register *to) {
    abi_placement *all = lower_with_fillers(moved, 0, MORE_THAN_REGISTERS, ABI_BANK_GENERAL);
    uint32_t turns[2] = {0};
    for (uint32_t i = 0; i < all->arg_count; i++) {
        const abi_register *reg = register_of(all, i);
        turns[0] = reg && reg->number == from->number ? i + 1 : turns[0];
        turns[1] = reg && reg->number == to->number ? i + 1 : turns[1];
    }
    abi_placement_free(all);
    if (!turns[0] || !turns[1])
        return MOVE_OTHER_REGISTER;
    return turns[1] > turns[0] ? MOVE_LATER_REGISTER : MOVE_EARLIER_REGISTER;
}

// ---- Moves

// `from` and `to` are banks, or ON_STACK.
static effect move_between(unsigned from, unsigned to, bool is_later) {
    if (from == to && from == ON_STACK)
        return is_later ? MOVE_LATER_SLOT : MOVE_EARLIER_SLOT;
    if (from == to)
        return is_later ? MOVE_LATER_REGISTER : MOVE_EARLIER_REGISTER;
    if (from == ON_STACK || to == ON_STACK)
        return to == ON_STACK ? MOVE_TO_STACK : MOVE_TO_REGISTER;
    if (from == ABI_BANK_GENERAL || to == ABI_BANK_GENERAL)
        return to == ABI_BANK_GENERAL ? MOVE_TO_GENERAL : MOVE_TO_FLOAT;
    return MOVE_TO_OTHER_BANK;
}

static unsigned bank_at(const moved_value *moved, uint32_t offset) {
    const abi_register *reg = register_at(&moved->test->machine, offset);
    return reg ? reg->bank : ON_STACK;
}

// The banks that a place would be in, if the call had enough registers.
static unsigned banks_meant(const moved_value *moved, uint32_t offset) {
    unsigned bank = bank_at(moved, offset), meant = 0;
    if (bank != ON_STACK || moved->value == 0)
        return BIT(bank);
    for (abi_bank each = ABI_BANK_GENERAL; each <= ABI_BANK_FLOAT; each++)
        meant |= runs_out(moved, each) ? BIT(each) : 0;
    return meant;
}

static void name_direct_move(fingerprint *named, const moved_value *moved, uint32_t from,
                             uint32_t to) {
    const machine *machine = &moved->test->machine;
    const abi_register *left = register_at(machine, from), *entered = register_at(machine, to);
    named->effect = move_between(bank_at(moved, from), bank_at(moved, to), to > from);
    if (left && left == entered)
        named->effect = MOVE_OTHER_BYTES;
    else if (left && entered && left->bank == ABI_BANK_GENERAL && left->bank == entered->bank)
        named->effect = moved->value ? move_in_general_bank(moved, left, entered) : named->effect;
    if (left && entered)
        return;
    unsigned sources = banks_meant(moved, from), targets = banks_meant(moved, to);
    for (unsigned source = 0; source < BANK_COUNT; source++)
        for (unsigned target = 0; target < BANK_COUNT; target++)
            if (sources & BIT(source) && targets & BIT(target))
                named->readings |= EFFECT_BIT(move_between(source, target, to > from));
}

// Whether a large record goes on the stack although no register is taken.
static bool has_memory_class(const moved_value *moved) {
    abi_types *types = abi_types_new(abi_types_target(moved->types), 0);
    if (!types)
        out_of_memory();
    abi_member words = {.type = abi_define(types, &(abi_type){.kind = ABI_ARRAY,
                                                              .element = abi_basic(types, ABI_LONG),
                                                              .count = MORE_THAN_REGISTERS})};
    abi_arg large = {
        .type = abi_define(types, &(abi_type){.kind = ABI_STRUCT, .members = &words, .count = 1})};
    abi_signature call = {.result = abi_basic(types, ABI_VOID), .args = &large, .arg_count = 1};
    abi_placement *placement = abi_lower(types, &call, 0);
    if (!placement)
        out_of_memory();
    bool is_stacked = !placement->args->by_reference && !register_of(placement, 0);
    abi_placement_free(placement);
    abi_types_free(types);
    return is_stacked;
}

// The convention for general registers passes a large value by its address. Where one class of
// type goes in memory both ways, a result there is as an argument on the stack. `direct` is the
// place that is not behind an address.
static void name_indirection(fingerprint *named, const moved_value *moved, const place *direct,
                             bool to_reference) {
    unsigned banks = banks_meant(moved, direct->runs[0].start.offset);
    const abi_type *type = moved->test->slots[moved->value].type;
    bool has_floats = uses_real(type) || uses_feature(type, FEATURE_VECTOR);
    named->effect = to_reference ? MOVE_TO_REFERENCE : MOVE_TO_VALUE;
    if (has_floats && banks & ~BIT(ABI_BANK_OPERAND))
        named->readings |= EFFECT_BIT(to_reference ? MOVE_TO_GENERAL : MOVE_TO_FLOAT);
    if (moved->value == 0 && has_memory_class(moved))
        named->readings |= EFFECT_BIT(to_reference ? MOVE_TO_STACK : MOVE_TO_REGISTER);
}

// Past the end, its last byte's.
static location location_of(const place *place, uint32_t index) {
    uint32_t run = 0;
    for (; run + 1 < place->count && index >= place->runs[run].size; run++)
        index -= place->runs[run].size;
    return (location){place->runs[run].start.pointer,
                      place->runs[run].start.offset + min_u32(index, place->runs[run].size - 1)};
}

static uint32_t first_moved_byte(const place *from, const place *to) {
    uint32_t size = 0, index = 0;
    for (uint32_t i = 0; i < from->count; i++)
        size += from->runs[i].size;
    for (; index + 1 < size; index++) {
        location a = location_of(from, index), b = location_of(to, index);
        if (a.pointer != b.pointer || a.offset != b.offset)
            break;
    }
    return index;
}

static void name_found_move(fingerprint *named, const moved_value *moved, const place *from,
                            const place *to) {
    uint32_t index = first_moved_byte(from, to);
    location a = location_of(from, index), b = location_of(to, index);
    if (a.pointer == DIRECT && b.pointer == DIRECT)
        name_direct_move(named, moved, a.offset, b.offset);
    else if (a.pointer == DIRECT || b.pointer == DIRECT)
        name_indirection(named, moved, a.pointer == DIRECT ? from : to, a.pointer == DIRECT);
    else if (a.pointer != b.pointer)
        name_direct_move(named, moved, a.pointer, b.pointer);
    else
        named->effect = MOVE_OTHER_BYTES;
}

void name_move(fingerprint *named, const moved_value *moved, const place *from, const place *to) {
    named->effect = MOVE_LOST;
    named->readings = 0;
    if (from->count && to->count)
        name_found_move(named, moved, from, to);
    named->readings |= EFFECT_BIT(named->effect);
}
