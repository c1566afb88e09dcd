#include "harness/judge/difference.h"

#include "cdecl/print.h"
#include "harness/judge/fingerprint.h"
#include "harness/judge/move.h"
#include "harness/judge/observe.h"
#include "lowering/call.h"

#include <stdlib.h>
#include <string.h>

#define SET_TEXT(field, ...) snprintf(field, sizeof(field), __VA_ARGS__)

// The search for a failure's first wrong member.
typedef struct {
    const harness *harness;
    const test *test;
    failure *failure;
    observer first, second; // the second is there only in a disagreement
    uint32_t value;
    bool trusts_senders; // in a disagreement, where a receiver shows nothing
    bool is_found;
} comparison;

bool needs_observing(const failure *failure) {
    return kind_of(failure) == FAULT_PLACEMENT || kind_of(failure) == FAULT_EXTENSION;
}

size_t later_toolchain(const harness *harness, size_t a, size_t b) {
    return compare_toolchains(harness_toolchain(harness, a), harness_toolchain(harness, b)) > 0 ? a
                                                                                                : b;
}

static side receiver_of(uint32_t value) {
    return value ? SIDE_CALLEE : SIDE_CALLER;
}

static side sender_of(uint32_t value) {
    return value ? SIDE_CALLER : SIDE_CALLEE;
}

// ---- In words

static const char *kind_of_leaf(const leaf *leaf) {
    if (leaf->type->kind == ABI_VECTOR || is_scalable(leaf->type))
        return "vector";
    if (leaf->width)
        return "bit-field";
    if (leaf->type->kind == ABI_POINTER || is_special(leaf->type))
        return "pointer";
    return is_real(leaf->type) ? "float" : "integer";
}

static void copy_place(char *to, size_t size, const comparison *c, const place *place) {
    const abi_value *value = value_of(c->test->models[c->first.toolchain]->placement, c->value);
    char *text = place->count ? place_text(&c->test->machine, value, place) : copy_text("");
    if (snprintf(to, size, "%s", text) >= (int)size)
        memcpy(to + size - sizeof "...", "...", sizeof "...");
    free(text);
}

static void name_member(const comparison *c, const leaf *leaf) {
    char *name = value_name(signature_of(c->test), c->value);
    SET_TEXT(c->failure->difference.what, "the %s %s%s", kind_of_leaf(leaf), name, leaf->path);
    free(name);
}

// A misplaced member is the plainest sign of a fault, so it takes the place of any other.
static void note_move(comparison *c, const leaf *leaf, const place *from, const place *to) {
    failure *failure = c->failure;
    moved_value moved = {c->harness->types, c->test,
                         harness_extensions(c->harness, c->first.toolchain), c->value};
    name_move(&failure->fingerprint, &moved, from, to);
    failure->symptom = SYMPTOM_MISPLACED;
    failure->value = c->value;
    failure->reg = NULL;
    failure->rule = NULL;
    failure->fingerprint.signal = 0;
    name_member(c, leaf);
    copy_place(failure->difference.wanted, sizeof failure->difference.wanted, c, from);
    copy_place(failure->difference.seen, sizeof failure->difference.seen, c, to);
    c->is_found = true;
}

static void search_members(comparison *c, uint32_t value,
                           void (*compare)(void *context, const leaf *leaf)) {
    if (c->is_found)
        return;
    c->value = value;
    visit_leaves(c->test->slots[value].type, EVERY_VARIANT,
                 &(leaf_visitor){compare, c, .with_paths = true, .own_names = true});
}

// ---- A toolchain against the model

// Whether the model gives this register, or these bytes of stack, to another value.
static bool is_anothers(const comparison *c, location at) {
    const machine *machine = &c->test->machine;
    const abi_placement *placement = c->test->models[c->first.toolchain]->placement;
    uint32_t offset = at.pointer == DIRECT ? at.offset : at.pointer;
    const abi_register *reg = register_at(machine, offset);
    for (uint32_t i = 1; c->value && i < c->test->value_count; i++) {
        const abi_value *other = value_of(placement, i);
        for (uint32_t k = 0; i != c->value && k < other->piece_count; k++) {
            uint32_t start = piece_offset(machine, &other->pieces[k]);
            if (reg ? reg == register_at(machine, start)
                    : offset - start < round_up(other->pieces[k].size, machine->word))
                return true;
        }
    }
    return false;
}

// It may still stand for the move that was seen.
static void count_as_lost(fingerprint *print) {
    print->effect = MOVE_LOST;
    print->readings |= EFFECT_BIT(MOVE_LOST);
}

// For a move that nothing showed for sure.
static void count_as_any_move(failure *failure) {
    failure->fingerprint.effect = MOVE_LOST;
    failure->fingerprint.readings = ALL_MOVES;
}

// A receiver that has another value's bytes may have written them over the member's own.
static void compare_received(void *context, const leaf *leaf) {
    comparison *c = context;
    if (c->is_found || is_received_as_predicted(&c->first, c->value, leaf))
        return;
    observation seen = observe(&c->first, c->value, leaf);
    note_move(c, leaf, &seen.predicted, &seen.received);
    c->failure->sides |= BIT(receiver_of(c->value));
    if (seen.received.count && same_place(&seen.sent, &seen.received))
        c->failure->fingerprint.likely_sides |= BIT(sender_of(c->value));
    else if (!(c->failure->sides & BIT(sender_of(c->value))))
        for (uint32_t i = 0; i < seen.received.count; i++)
            if (is_anothers(c, seen.received.runs[i].start))
                count_as_lost(&c->failure->fingerprint);
}

// A sender leaves stale copies all over, so only an address that it passes says for sure where a
// member went. If the receiver crashed, it could have gone anywhere.
static void compare_sent(void *context, const leaf *leaf) {
    comparison *c = context;
    if (c->is_found || is_sent_as_predicted(&c->first, c->value, leaf))
        return;
    observation seen = observe(&c->first, c->value, leaf);
    fingerprint *print = &c->failure->fingerprint;
    bool has_crashed = !seen.has_receiver && c->test->callees & BIT(c->first.toolchain);
    note_move(c, leaf, &seen.predicted, &seen.sent);
    print->likely_sides |= has_crashed ? BIT(receiver_of(c->value)) : 0;
    if (has_crashed && is_indirect(&seen.sent))
        return;
    if (has_crashed)
        count_as_any_move(c->failure);
    count_as_lost(print);
    *c->failure->difference.seen = '\0';
}

static void compare_written(void *context, const leaf *leaf) {
    comparison *c = context;
    if (c->is_found || is_sent_as_predicted(&c->first, 0, leaf))
        return;
    observation seen = observe(&c->first, 0, leaf);
    if (is_indirect(&seen.sent) && !is_indirect(&seen.predicted))
        note_move(c, leaf, &seen.predicted, &seen.sent);
}

static void compare_repeated(void *context, const leaf *leaf) {
    comparison *c = context;
    const abi_value *value = value_of(c->test->models[c->first.toolchain]->placement, c->value);
    place second = repeated_place(&c->test->machine, value, leaf);
    if (!c->is_found && second.count && !observe(&c->first, c->value, leaf).is_repeated)
        note_move(c, leaf, &second, &(place){0});
}

static void note_extension(comparison *c) {
    failure *failure = c->failure;
    bool by_sender = failure->symptom == SYMPTOM_NOT_EXTENDED;
    char *name = value_name(signature_of(c->test), failure->value);
    set_effect(failure, observe_extension(&c->first, failure->value, by_sender));
    SET_TEXT(failure->difference.what, "%s", name);
    SET_TEXT(failure->difference.wanted, "%s",
             wanted_extension(c->test, c->first.toolchain, failure->value, by_sender));
    SET_TEXT(failure->difference.seen, "%s", extension_text(failure->fingerprint.effect));
    free(name);
}

// After a crash only a few rounds are heard, and in those a few bits are found anywhere.
static bool is_telling_after_crash(const leaf *leaf) {
    return (leaf->width ? leaf->width : value_bits(leaf->type)) >= 8 || !is_integer(leaf->type);
}

static void note_telling(void *context, const leaf *leaf) {
    *(bool *)context |= is_telling_after_crash(leaf);
}

static bool has_telling_member(const abi_type *type) {
    bool has_one = false;
    visit_leaves(type, EVERY_VARIANT, &(leaf_visitor){note_telling, .context = &has_one});
    return has_one;
}

static void compare_telling(void *context, const leaf *leaf) {
    const comparison *c = context;
    if (is_telling_after_crash(leaf))
        (c->value ? compare_received : compare_written)(context, leaf);
}

// Given usable addresses, a callee that crashed may live to show that it looks in the wrong place.
// An address is that of a whole value, so its widest members speak for it.
static void look_behind_crash(comparison *c) {
    const abi_placement *placement = c->test->models[c->first.toolchain]->placement;
    for (uint32_t value = 1; value < c->test->value_count; value++)
        if (c->failure->sides & BIT(SIDE_CALLEE) && !value_of(placement, value)->unspecified)
            search_members(c, value,
                           has_telling_member(c->test->slots[value].type) ? compare_telling
                                                                          : compare_received);
    if (c->is_found)
        c->failure->sides = BIT(SIDE_CALLEE);
}

// A value can pass by a stale copy, where the other side crashed before it could be judged. Its
// receiver shows where it really is, and so does a result that was written through an address.
static void look_before(comparison *c) {
    const abi_placement *placement = c->test->models[c->first.toolchain]->placement;
    for (uint32_t value = 0, wrong = c->failure->value; value < wrong; value++)
        if (!value_of(placement, value)->unspecified)
            search_members(c, value, compare_telling);
}

static void compare_with_model(comparison *c) {
    failure *failure = c->failure;
    if (kind_of(failure) == FAULT_EXTENSION)
        note_extension(c);
    else if (failure->symptom == SYMPTOM_CRASH)
        look_behind_crash(c);
    if (c->is_found || failure->value == NO_VALUE ||
        strcmp(group_of(failure), symptoms[SYMPTOM_MISPLACED].group) != 0)
        return;
    uint32_t value = failure->value;
    look_before(c);
    search_members(c, value, compare_received);
    search_members(c, value, compare_sent);
    search_members(c, value, compare_repeated);
    if (!c->is_found && failure->symptom == SYMPTOM_MISPLACED)
        set_effect(failure, MOVE_LOST);
}

// ---- One toolchain against another

static void compare_places(void *context, const leaf *leaf) {
    comparison *c = context;
    if (c->is_found)
        return;
    observation a = observe(&c->first, c->value, leaf), b = observe(&c->second, c->value, leaf);
    const place *first = a.has_receiver ? &a.received : &a.sent;
    const place *second = b.has_receiver ? &b.received : &b.sent;
    bool is_sure =
        (a.has_receiver || is_indirect(first)) && (b.has_receiver || is_indirect(second));
    if ((is_sure || c->trusts_senders) && !same_place(first, second))
        note_move(c, leaf, first, second);
}

// Adds those of the value's rules that only guess, while there is room.
static void list_unspecified(fingerprint *print, const abi_value *value) {
    size_t count = 0;
    while (print->unspecified[count])
        count++;
    for (uint32_t i = 0; i < value->rule_count && count < ABI_MAX_RULES; i++)
        if (value->rules[i]->basis == ABI_UNSPECIFIED)
            print->unspecified[count++] = value->rules[i];
}

// An earlier value may differ too, and yet arrive by luck. The one that broke the call comes first.
static void compare_toolchain_pair(comparison *c) {
    failure *failure = c->failure;
    const model *model = c->test->models[c->first.toolchain];
    uint32_t last = min_u32(failure->value, c->test->value_count - 1);
    for (int pass = 0; pass < 2 && !c->is_found && kind_of(failure) == FAULT_PLACEMENT; pass++) {
        c->trusts_senders = pass > 0;
        if (failure->value != NO_VALUE)
            search_members(c, last, compare_places);
        for (uint32_t value = 0; value <= last; value++)
            if (value_of(model->placement, value)->unspecified)
                search_members(c, value, compare_places);
    }
    if (c->trusts_senders && failure->symptom == SYMPTOM_MISPLACED)
        count_as_any_move(failure);
    if (failure->value != NO_VALUE)
        list_unspecified(&failure->fingerprint, value_of(model->placement, failure->value));
}

// ---- Any failure

// No probe could judge it, so nothing says which way the member went. What tells such faults apart
// is why no probe could: a guess about the value, or else about one before it.
static void note_own_pair(const comparison *c) {
    failure *failure = c->failure;
    const abi_placement *placement = c->test->models[c->first.toolchain]->placement;
    if (kind_of(failure) == FAULT_EXTENSION)
        set_effect(failure, SEEN_UNEXTENDED);
    if (failure->symptom != SYMPTOM_MISPLACED)
        return;
    count_as_any_move(failure);
    for (uint32_t value = failure->value + 1; value-- > 0;)
        list_unspecified(&failure->fingerprint, value_of(placement, value));
}

void find_difference(const harness *harness, const test *test, failure *failure) {
    unsigned movers = failure->fingerprint.movers;
    size_t first = (size_t)__builtin_ctz(failure->toolchains & ~movers);
    comparison c = {harness, test, failure, .first = observer_for(test, first, failure)};
    if (movers) {
        c.second = observer_for(test, (size_t)__builtin_ctz(movers), failure);
        compare_toolchain_pair(&c);
    } else if (fails_against_itself(failure)) {
        note_own_pair(&c);
    } else {
        compare_with_model(&c);
    }
}
