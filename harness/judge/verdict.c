#include "harness/judge/verdict.h"

#include "harness/judge/difference.h"
#include "harness/judge/fingerprint.h"
#include "harness/judge/judge.h"
#include "harness/judge/table.h"
#include "harness/setup/isa.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    harness *harness;
    test *test;
    uint64_t *layouts[MAX_TOOLCHAINS];             // each toolchain's answer to each layout fact
    unsigned off_layout;                           // those whose layout is not the model's
    failure own[MAX_TOOLCHAINS];                   // against the model
    failure pairs[MAX_TOOLCHAINS][MAX_TOOLCHAINS]; // by caller and callee
    uint8_t mixed_levels[MAX_TOOLCHAINS][MAX_TOOLCHAINS]; // at which unlike levels fail
    const char *cannot_run[MAX_TOOLCHAINS];
    const char *missing[MAX_TOOLCHAINS]; // an ISA extension, for want of which its code trapped
} evidence;

// ---- Layout

// NULL if it was not answered.
static const uint8_t *dumped(const test *test, size_t toolchain, uint32_t dump) {
    for (size_t i = 0; i < test->trials.count; i++) {
        const trial *trial = &test->trials.items[i];
        if (trial->kind == TRIAL_DUMP && trial->toolchain == toolchain && trial->dump == dump)
            return trial->answer;
    }
    return NULL;
}

// Where the toolchain's type is smaller than the model's, what follows it is another object.
static uint32_t own_image_size(const test *test, const uint64_t *seen, size_t index) {
    const layout_fact *facts = test->layout.items;
    for (size_t i = index; i-- > 0;)
        if (facts[i].kind == FACT_SIZE && facts[i].type == facts[index].type)
            return min_u32(image_size(&facts[index]), (uint32_t)seen[i]);
    return image_size(&facts[index]);
}

static uint64_t *read_layout(const evidence *e, size_t toolchain) {
    const test *test = e->test;
    uint64_t *seen = allocate(test->layout.count, sizeof *seen);
    for (size_t i = 0; i < test->layout.count; i++) {
        const layout_fact *fact = &test->layout.items[i];
        const uint8_t *bytes = dumped(test, toolchain, is_image(fact) ? 1 + fact->index : 0);
        if (bytes && is_image(fact))
            seen[i] = bits_set_in(&e->harness->machine, bytes, own_image_size(test, seen, i));
        else if (bytes)
            seen[i] = load_integer(&e->harness->machine, bytes + 4 * (size_t)fact->index, 4);
    }
    return seen;
}

static failure layout_failure(const test *test, const layout_fact *fact) {
    return (failure){.symptom = SYMPTOM_LAYOUT,
                     .value = fact->value,
                     .rule = fact->type->layout_rule,
                     .levels = test->levels,
                     .shapes = test->subject->shapes & ALL_SHAPES};
}

// An unspecified layout is no fault, but the model cannot predict the values' bytes then.
static void check_layout(evidence *e, size_t toolchain) {
    const layout_facts *facts = &e->test->layout;
    e->layouts[toolchain] = read_layout(e, toolchain);
    for (size_t i = 0; i < facts->count && !e->own[toolchain].symptom; i++) {
        if (e->layouts[toolchain][i] == facts->items[i].predicted)
            continue;
        e->off_layout |= BIT(toolchain);
        if (facts->items[i].type->layout_rule->basis != ABI_UNSPECIFIED)
            e->own[toolchain] = layout_failure(e->test, &facts->items[i]);
    }
}

static void compare_layouts(evidence *e, size_t a, size_t b) {
    const layout_facts *facts = &e->test->layout;
    for (size_t i = 0; i < facts->count; i++) {
        if (e->layouts[a][i] != e->layouts[b][i]) {
            e->pairs[a][b] = layout_failure(e->test, &facts->items[i]);
            e->test->outcome->breaks[a][b] = (uint8_t)e->test->levels;
            e->test->outcome->paired[a] |= (uint8_t)BIT(b);
            return;
        }
    }
}

// ---- Trials

static void note_signal(failure *crash, uint32_t ending) {
    crash->fingerprint.signal = ending & END_SIGNAL;
    if (ending & ~END_SIGNAL)
        set_effect(crash, ending & END_UNMAPPED ? ACCESS_UNMAPPED : ACCESS_MALFORMED);
}

static void take_result(failure *first, const trial_result *seen, const trial *trial) {
    static const side sides[] = {
        [TRIAL_CALLEE] = SIDE_CALLEE, [TRIAL_CALLER] = SIDE_CALLER, [TRIAL_PAIR] = SIDE_PAIR};
    bool same = first->symptom && first->value == seen->value &&
                strcmp(group_of(first), symptoms[seen->symptom].group) == 0;
    if (rank_of(seen->symptom, seen->value) < rank_of(first->symptom, first->value)) {
        if (!same)
            *first = (failure){.value = seen->value};
        first->symptom = seen->symptom;
        first->reg = seen->reg;
        first->rule = seen->rule;
        if (seen->symptom == SYMPTOM_CRASH)
            note_signal(first, seen->ending);
    } else if (!same) {
        return;
    }
    first->sides |= BIT(sides[trial->kind]);
    first->levels |= BIT(trial->level);
    first->shapes |= trial->kind == TRIAL_CALLEE ? 0 : BIT(trial->shape);
}

// A trap is no fault if the machine lacks an extension that either side was given.
static bool is_excused(evidence *e, size_t caller, size_t callee) {
    const char *missing = missing_extension(e->harness, caller);
    if (caller == callee)
        e->missing[caller] = missing;
    return missing || missing_extension(e->harness, callee);
}

static void hear(evidence *e, const trial *trial) {
    size_t caller = trial->toolchain;
    size_t callee = trial->kind == TRIAL_PAIR ? trial->callee_toolchain : caller;
    if (trial->kind == TRIAL_DUMP || e->off_layout & (BIT(caller) | BIT(callee)))
        return;
    trial_result seen = judge_trial(e->harness, e->test, trial);
    if (seen.has_trapped && is_excused(e, caller, callee))
        return;
    if (seen.cannot_run && caller == callee)
        e->cannot_run[caller] = seen.cannot_run;
    e->test->outcome->tail_called |= seen.is_tail_call ? BIT(caller) : 0;
    if (trial->kind == TRIAL_PAIR && (trial->answer || trial->fatal) && !seen.cannot_run)
        e->test->outcome->paired[caller] |= (uint8_t)BIT(callee);
    if (!seen.symptom)
        return;
    if (trial->kind != TRIAL_PAIR) {
        for (int bank = 0; bank < BANK_COUNT; bank++)
            e->test->clobbered[caller].of[bank] |= seen.clobbered.of[bank];
        take_result(&e->own[caller], &seen, trial);
        return;
    }
    take_result(&e->pairs[caller][callee], &seen, trial);
    // A pair is put down to the levels that fail by themselves, if any do.
    uint8_t levels = (uint8_t)(BIT(trial->level) | BIT(trial->callee_level));
    uint8_t *breaks = trial->level == trial->callee_level
                          ? &e->test->outcome->breaks[caller][callee]
                          : &e->mixed_levels[caller][callee];
    *breaks |= levels;
}

static void settle_levels(evidence *e, size_t caller, size_t callee) {
    uint8_t *breaks = &e->test->outcome->breaks[caller][callee];
    if (!*breaks)
        *breaks = e->mixed_levels[caller][callee];
    e->pairs[caller][callee].levels = *breaks;
}

static void gather(evidence *e) {
    test *test = e->test;
    size_t count = e->harness->count;
    for (size_t t = 0; t < count; t++)
        if (test->toolchains & BIT(t) && !test->subject->control)
            check_layout(e, t);
    for (size_t i = 0; i < test->trials.count; i++)
        hear(e, &test->trials.items[i]);
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++) {
            if (e->layouts[a] && e->layouts[b])
                compare_layouts(e, a, b);
            settle_levels(e, a, b);
        }
    }
}

static bool disagrees_on_layout(const evidence *e, size_t toolchain) {
    for (size_t other = 0; other < e->harness->count; other++)
        if (e->pairs[toolchain][other].symptom == SYMPTOM_LAYOUT)
            return true;
    return false;
}

static void note_agreed_layout(const evidence *e) {
    const test *test = e->test;
    size_t first = (size_t)__builtin_ctz(test->toolchains);
    if (e->off_layout == test->toolchains && !e->own[first].symptom &&
        !disagrees_on_layout(e, first))
        test->outcome->agreed_layout =
            memcpy(allocate(test->layout.count, sizeof(uint64_t)), e->layouts[first],
                   test->layout.count * sizeof(uint64_t));
}

static void leave_out_unjudged(evidence *e, size_t t) {
    if (e->own[t].symptom)
        return;
    if (e->missing[t])
        leave_out(e->test, t,
                  format_text("was given %s, which the machine lacks (see --run)", e->missing[t]));
    else if (e->cannot_run[t])
        leave_out(e->test, t, copy_text(e->cannot_run[t]));
    else if (e->off_layout & BIT(t) && !disagrees_on_layout(e, t) && !e->harness->options.compares)
        leave_out(e->test, t, copy_text("lays out an unspecified type unlike the model's guess"));
}

// ---- Verdicts

static bool same_family(const evidence *e, size_t a, size_t b) {
    const tested_toolchain *all = e->harness->tested;
    return strcmp(all[a].toolchain.family, all[b].toolchain.family) == 0;
}

static bool spoils_no_value(const failure *fault) {
    return fault->symptom == SYMPTOM_COPY_MISALIGNED || fault->symptom >= SYMPTOM_MODES_CHANGED;
}

// Could `fault` be why `later` goes wrong? A layout, or a fault with no value, can explain any.
static bool explains(const failure *fault, const failure *later) {
    if (spoils_no_value(fault))
        return fault->symptom == SYMPTOM_COPY_MISALIGNED && later->symptom == SYMPTOM_CRASH;
    return fault->symptom && (fault->symptom == SYMPTOM_LAYOUT || fault->value == NO_VALUE ||
                              (later->symptom != SYMPTOM_LAYOUT && fault->value <= later->value));
}

static bool pair_fails_by(const failure *pair, const failure *fault) {
    if (fault->symptom == SYMPTOM_LAYOUT)
        return pair->symptom == SYMPTOM_LAYOUT && pair->value <= fault->value;
    return pair->symptom && (pair->value <= fault->value || pair->value == NO_VALUE);
}

// Independent toolchains all go wrong alike, and understand each other up to there.
static bool agree_against_model(const evidence *e) {
    unsigned ran = e->test->toolchains;
    const failure *first = &e->own[__builtin_ctz(ran)];
    bool independent = false;
    for (size_t a = 0; a < e->harness->count; a++) {
        if (!(ran & BIT(a)))
            continue;
        const failure *own = &e->own[a];
        if (!own->symptom || kind_of(own) != kind_of(first) || own->value != first->value ||
            own->reg != first->reg)
            return false;
        for (size_t b = 0; b < e->harness->count; b++) {
            if (ran & BIT(b) && pair_fails_by(&e->pairs[a][b], first))
                return false;
            independent |= ran & BIT(b) && !same_family(e, a, b);
        }
    }
    return independent;
}

static void report(const evidence *e, failure found, verdict verdict, unsigned toolchains) {
    found.verdict = verdict;
    found.toolchains = toolchains;
    size_t first = (size_t)__builtin_ctz(toolchains);
    if (verdict != VERDICT_DEPARTS && (verdict == VERDICT_UNSPECIFIED || !all_depart_alike(&found)))
        found.fingerprint.movers = BIT(
            later_toolchain(e->harness, first, (size_t)__builtin_ctz(toolchains & ~BIT(first))));
    if (found.symptom == SYMPTOM_LAYOUT)
        find_layout_difference(e->test, e->layouts, &found);
    found.breaks_itself = verdict == VERDICT_DEPARTS && e->pairs[first][first].symptom;
    outcome_add_failure(e->test->outcome, found);
}

// A toolchain that fails against itself departs, even where the specification is silent.
static const failure *fault_of(const evidence *e, size_t toolchain) {
    const failure *own = &e->own[toolchain], *self = &e->pairs[toolchain][toolchain];
    return own->symptom ? own : self;
}

// A fault that spoils no value must not hide one that the toolchain loses where no probe can judge.
static const failure *second_fault(const evidence *e, size_t toolchain) {
    const failure *own = &e->own[toolchain], *self = &e->pairs[toolchain][toolchain];
    bool is_apart = !e->harness->options.compares && e->test->models[toolchain]->has_unspecified &&
                    spoils_no_value(own) && self->symptom && !explains(own, self);
    return is_apart ? self : NULL;
}

static bool is_explained_by(const evidence *e, size_t toolchain, const failure *pair) {
    const failure *second = second_fault(e, toolchain);
    return explains(fault_of(e, toolchain), pair) || (second && explains(second, pair));
}

static bool is_unspecified(const evidence *e, const failure *pair, size_t toolchain) {
    const model *model = e->test->models[toolchain];
    if (pair->symptom == SYMPTOM_LAYOUT)
        return pair->rule->basis == ABI_UNSPECIFIED;
    return model->has_unspecified;
}

// Two versions that both depart may do so differently. Then each still understands itself.
static bool depart_differently(const evidence *e, const failure *pair, size_t a, size_t b) {
    return e->harness->options.compares && fault_of(e, a)->symptom && fault_of(e, b)->symptom &&
           !explains(&e->pairs[a][a], pair) && !explains(&e->pairs[b][b], pair);
}

// Toolchains that disagree where the model is sure, yet pass its checks, show a hole in those.
static void judge_disagreement(const evidence *e, size_t a, size_t b) {
    const failure *there = &e->pairs[a][b], *back = &e->pairs[b][a];
    const failure *first =
        rank_of(back->symptom, back->value) < rank_of(there->symptom, there->value) ? back : there;
    bool differ = depart_differently(e, first, a, b);
    if (!first->symptom ||
        (!differ && (is_explained_by(e, a, first) || is_explained_by(e, b, first))))
        return;
    if (differ || is_unspecified(e, first, a))
        report(e, *first, VERDICT_UNSPECIFIED, BIT(a) | BIT(b));
    else if (!fault_of(e, a)->symptom && !fault_of(e, b)->symptom)
        report(e, *first, VERDICT_MODEL_SUSPECT, BIT(a) | BIT(b));
}

static void decide(const evidence *e) {
    unsigned ran = e->test->toolchains;
    if (ran && !e->harness->options.compares && agree_against_model(e)) {
        report(e, e->own[__builtin_ctz(ran)], VERDICT_MODEL_SUSPECT, ran);
        return;
    }
    for (size_t a = 0; a < e->harness->count; a++) {
        if (ran & BIT(a) && fault_of(e, a)->symptom)
            report(e, *fault_of(e, a), VERDICT_DEPARTS, BIT(a));
        if (ran & BIT(a) && second_fault(e, a))
            report(e, *second_fault(e, a), VERDICT_DEPARTS, BIT(a));
    }
    for (size_t a = 0; a < e->harness->count; a++)
        for (size_t b = a + 1; b < e->harness->count; b++)
            if (ran & BIT(a) && ran & BIT(b))
                judge_disagreement(e, a + b - later_toolchain(e->harness, a, b),
                                   later_toolchain(e->harness, a, b));
}

static void recall_register_faults(evidence *e) {
    for (size_t a = 0; a < e->harness->count; a++) {
        const tested_toolchain *tested = &e->harness->tested[a];
        if (tested->register_fault.symptom)
            e->own[a] = tested->register_fault;
        for (size_t b = 0; b < e->harness->count; b++)
            e->test->outcome->breaks[a][b] |= tested->breaks_under_pressure[b];
    }
}

void reach_verdicts(test *test, harness *harness) {
    evidence e = {.harness = harness, .test = test};
    gather(&e);
    note_agreed_layout(&e);
    if (harness->is_open && !test->subject->control && is_pressure_signature(signature_of(test)))
        recall_register_faults(&e);
    for (size_t t = 0; t < harness->count; t++)
        if (test->toolchains & BIT(t))
            leave_out_unjudged(&e, t);
    test->outcome->ran = test->toolchains;
    test->outcome->may_be_tail_call =
        test->models[0]->tail_caller && !test->models[0]->placement->tail_obstacle;
    decide(&e);
    test->off_layout = e.off_layout;
    if (test->subject->tabulate && e.off_layout)
        tabulate_layout(test, e.layouts);
    for (size_t t = 0; t < harness->count; t++)
        free(e.layouts[t]);
}
