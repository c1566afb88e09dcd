#include "harness/judge/change.h"

#include "harness/judge/difference.h"
#include "harness/judge/fingerprint.h"
#include "harness/judge/observe.h"

#include <stdlib.h>
#include <string.h>

// ---- One side's fault

// Its first departure or crash, or NULL.
static const failure *fault_of(const failure *failures, size_t count, size_t toolchain) {
    for (size_t i = 0; i < count; i++)
        if (failures[i].toolchains & BIT(toolchain) && !failures[i].fingerprint.movers)
            return &failures[i];
    return NULL;
}

const failure *own_fault(const outcome *outcome, size_t toolchain) {
    return fault_of(outcome->plain, outcome->plain_count, toolchain);
}

// Code that reads or writes what is not its own shows that in whichever way its frame and its
// registers happen to lie: a lost value, a crash, a spoilt neighbour. None of these tells one such
// fault from another.
static bool is_erratic(const failure *fault) {
    side receiver = fault->value ? SIDE_CALLEE : SIDE_CALLER;
    return (fault->symptom == SYMPTOM_MISPLACED && !(fault->sides & BIT(receiver))) ||
           fault->fingerprint.effect == MOVE_LOST || fails_against_itself(fault) ||
           fault->symptom == SYMPTOM_CRASH || fault->symptom == SYMPTOM_STACK_WRITTEN ||
           fault->symptom == SYMPTOM_FRAME_HARMED || fault->symptom == SYMPTOM_CLOBBERED;
}

// A receiver is given junk in every other place, so it cannot pass by luck.
static bool is_located(const failure *fault) {
    return !is_erratic(fault) && fault->symptom == SYMPTOM_MISPLACED;
}

bool may_be_luck(const failure *change) {
    return change->change && !change->fingerprint.movers && !is_located(change) &&
           kind_of(change) != FAULT_LAYOUT && kind_of(change) != FAULT_COMPILER;
}

bool are_alike(const failure *a, const failure *b) {
    if (is_erratic(a) && is_erratic(b))
        return true;
    return a->value == b->value && strcmp(group_of(a), group_of(b)) == 0 && a->reg == b->reg &&
           a->fingerprint.effect == b->fingerprint.effect;
}

// ---- Where both depart: the two observations

typedef struct {
    observer sides[2];
    uint32_t value;
    bool needs_sender; // to agree, since an erratic receiver may spoil any value
    bool has_moved;
} search_for_move;

static void compare_leaf(void *context, const leaf *leaf) {
    search_for_move *in = context;
    if (in->has_moved || (is_received_as_predicted(&in->sides[BEFORE], in->value, leaf) &&
                          is_received_as_predicted(&in->sides[AFTER], in->value, leaf)))
        return;
    observation a = observe(&in->sides[BEFORE], in->value, leaf);
    observation b = observe(&in->sides[AFTER], in->value, leaf);
    in->has_moved = a.has_receiver && b.has_receiver && a.received.count && b.received.count &&
                    !same_place(&a.received, &b.received) &&
                    (!in->needs_sender ||
                     (same_place(&a.sent, &a.received) && same_place(&b.sent, &b.received)));
}

static bool has_moved(const test *test, const failure *at, bool needs_sender) {
    search_for_move in = {{observer_for(test, BEFORE, at), observer_for(test, AFTER, at)},
                          .value = at->value,
                          .needs_sender = needs_sender};
    visit_leaves(test->slots[at->value].type, EVERY_VARIANT,
                 &(leaf_visitor){compare_leaf, .context = &in});
    return in.has_moved;
}

// A side's failure is only its first, and a later value may differ behind it.
void find_moved_value(const harness *harness, test *test) {
    const outcome *outcome = test->outcome;
    const failure *before = fault_of(outcome->failures, outcome->failure_count, BEFORE);
    const failure *after = fault_of(outcome->failures, outcome->failure_count, AFTER);
    if (test->observed != BEFORE_AND_AFTER || !before || !after)
        return;
    failure moved = {VERDICT_UNSPECIFIED, SYMPTOM_MISPLACED, BEFORE_AND_AFTER,
                     .sides = BIT(SIDE_PAIR), .shapes = test->subject->shapes};
    moved.fingerprint.movers = BIT(later_toolchain(harness, BEFORE, AFTER));
    for (; moved.value < test->value_count; moved.value++) {
        unsigned levels = 0;
        for (unsigned left = test->levels; left; left &= left - 1) {
            moved.levels = left & -left;
            levels |=
                has_moved(test, &moved, is_erratic(before) || is_erratic(after)) ? moved.levels : 0;
        }
        if (!levels)
            continue;
        moved.levels = levels;
        find_difference(harness, test, &moved);
        test->moved = moved;
        return;
    }
}

// ---- What cannot be compared

static void leave_out_crashed(test *test, unsigned toolchains) {
    for (; toolchains; toolchains &= toolchains - 1) {
        size_t toolchain = (size_t)__builtin_ctz(toolchains);
        char *message = test->outcome->notes[toolchain];
        leave_out(test, toolchain, format_text("crashes: %s", message));
        free(message);
    }
}

void leave_out_alone(test *test) {
    outcome *outcome = test->outcome;
    if (!outcome->skipped || outcome->skipped == BEFORE_AND_AFTER)
        return;
    size_t alone = outcome->skipped == BIT(BEFORE) ? AFTER : BEFORE;
    if (outcome->notes[alone]) {
        leave_out_crashed(test, BIT(alone));
        return;
    }
    leave_out(test, alone, copy_text("has nothing to be compared with"));
    outcome->alone = BIT(alone);
    outcome->inexpressible |= outcome->inexpressible ? BIT(alone) : 0;
}

// ---- Changes

static void add_change(test *test, failure found, unsigned toolchains) {
    size_t other = toolchains == BIT(BEFORE) ? AFTER : BEFORE;
    const failure *rival = own_fault(test->outcome, other);
    bool conforms = !rival || (!(rival->levels & found.levels) && is_located(rival));
    found.toolchains = toolchains;
    found.change = other == BEFORE ? CHANGE_REGRESSED : CHANGE_FIXED;
    found.change = conforms && toolchains != BEFORE_AND_AFTER ? found.change : CHANGE_CHANGED;
    outcome_add_failure(test->outcome, found);
}

// Sides with other ISA extensions may each follow the rules, and yet differ.
static void add_disagreement(test *test, failure found) {
    const failure *faults[] = {own_fault(test->outcome, BEFORE), own_fault(test->outcome, AFTER)};
    if (!same_placement(test->models[BEFORE]->placement, test->models[AFTER]->placement))
        found.verdict = VERDICT_UNSPECIFIED;
    else if (faults[BEFORE] && faults[AFTER] && !found.fingerprint.unspecified[0] &&
             (!found.rule || found.rule->basis != ABI_UNSPECIFIED))
        found.verdict = VERDICT_DEPARTS;
    if (kind_of(&found) == FAULT_EXTENSION) // no probe says how
        found.fingerprint.readings |= EFFECT_BIT(SEEN_UNEXTENDED) | EFFECT_BIT(SEEN_ZERO_EXTENDED) |
                                      EFFECT_BIT(SEEN_SIGN_EXTENDED);
    add_change(test, found, BEFORE_AND_AFTER);
}

static const failure *disagreement_in(const test *test) {
    const outcome *outcome = test->outcome;
    for (size_t i = 0; i < outcome->plain_count; i++)
        if (outcome->plain[i].fingerprint.movers)
            return &outcome->plain[i];
    return test->moved.symptom ? &test->moved : NULL;
}

// A layout comes before any value.
static bool comes_first(const failure *a, const failure *b) {
    if (kind_of(a) == FAULT_LAYOUT || kind_of(b) == FAULT_LAYOUT)
        return kind_of(b) != FAULT_LAYOUT;
    return a->value < b->value;
}

// Sides that both depart may understand themselves only by a stale copy, which the other lacks. So
// a broken call between them counts only if the observations differ too.
static const failure *observed_disagreement(const test *test) {
    const failure *pair = disagreement_in(test);
    if (pair && kind_of(pair) == FAULT_PLACEMENT &&
        (pair->fingerprint.effect == MOVE_LOST || pair->fingerprint.effect == EFFECT_NONE))
        return test->moved.symptom ? &test->moved : NULL;
    return pair;
}

static void compare_faults(test *test, const failure *before, const failure *after) {
    const failure *pair = observed_disagreement(test);
    bool differ = !are_alike(before, after);
    if (differ && comes_first(before, after))
        add_change(test, *before, BIT(BEFORE));
    else if (pair && !(differ && comes_first(after, before)))
        add_disagreement(test, *pair);
    else if (differ)
        add_change(test, *after, BIT(AFTER));
}

// One that a side has only at some levels.
static bool add_change_of_levels(test *test, const failure *before, const failure *after) {
    if (!is_located(before) || !are_alike(before, after) || before->levels == after->levels)
        return false;
    bool is_worse = after->levels & ~before->levels;
    failure found = is_worse ? *after : *before;
    found.levels &= ~(is_worse ? before : after)->levels;
    add_change(test, found, BIT(is_worse ? AFTER : BEFORE));
    return true;
}

static void compare_runs(test *test, const failure *before, const failure *after) {
    const failure *pair = disagreement_in(test);
    if (before && after) {
        if (!add_change_of_levels(test, before, after))
            compare_faults(test, before, after);
        return;
    }
    // A side whose layout is not the model's guess makes no calls, and so may share the fault.
    const failure *fault = before ? before : after;
    if (fault && (kind_of(fault) == FAULT_LAYOUT || !(test->off_layout && pair)))
        add_change(test, *fault, BIT(before ? BEFORE : AFTER));
    if (pair)
        add_disagreement(test, *pair);
}

static bool has_crashed(const failure *fault) {
    return fault && fault->verdict == VERDICT_COMPILER_CRASH;
}

// A register that this side alone is wrong about, under pressure. Its fault names only its first.
static bool add_change_of_register(const harness *harness, test *test, size_t toolchain) {
    const tested_toolchain *own = &harness->tested[toolchain],
                           *other = &harness->tested[!toolchain];
    for (int bank = 0; bank <= ABI_BANK_FLOAT; bank++) {
        const register_bank *all = &harness->machine.target->banks[bank];
        for (const abi_register *reg = all->registers; reg < all->registers + all->count; reg++) {
            if (has_register(&own->clobbers, reg) <= has_register(&other->clobbers, reg) &&
                has_register(&own->trusts, reg) <= has_register(&other->trusts, reg))
                continue;
            failure found = *own_fault(test->outcome, toolchain);
            found.reg = reg;
            add_change(test, found, BIT(toolchain));
            return true;
        }
    }
    return false;
}

void keep_changes(const harness *harness, test *test) {
    outcome *outcome = test->outcome;
    outcome->plain = outcome->failures;
    outcome->plain_count = outcome->failure_count;
    outcome->failures = NULL;
    outcome->failure_count = 0;
    const failure *before = own_fault(outcome, BEFORE), *after = own_fault(outcome, AFTER);
    if (has_crashed(before) && has_crashed(after))
        leave_out_crashed(test, BEFORE_AND_AFTER);
    else if ((has_crashed(before) || has_crashed(after)) && !outcome->refused)
        add_change(test, has_crashed(after) ? *after : *before,
                   BIT(has_crashed(after) ? AFTER : BEFORE));
    else if (outcome->skipped)
        leave_out_alone(test);
    else if (!before || !after || !is_pressure_signature(signature_of(test)) ||
             !(add_change_of_register(harness, test, AFTER) ||
               add_change_of_register(harness, test, BEFORE)))
        compare_runs(test, before, after);
    outcome->ran &= ~outcome->skipped;
    outcome->refused = outcome->refused == BEFORE_AND_AFTER ? 0 : outcome->refused;
}
