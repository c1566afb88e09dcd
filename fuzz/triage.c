#include "fuzz/triage.h"

#include "fuzz/rewrite.h"
#include "fuzz/simplify.h"
#include "lowering/type.h"

#include <limits.h>
#include <stdlib.h>

enum { REDUCED_AT_ONCE = 8, RECHECKS_IN_BATCH = 128, MOST_CHANGES = 3 };

// A suspect, and its signature with one cause's trigger taken out.
typedef struct {
    suspect suspect;
    size_t cause; // its index in the catalogue
    abi_signature disarmed;
} recheck;

typedef LIST(recheck) recheck_list;

void triage_free(triage *triage) {
    free(triage->queue.items);
    free(triage->flaky.items);
}

// Toolchains can go wrong alike for unlike reasons, so each is followed by itself. The model is
// suspected only if they still agree on the reduced case.
static void enqueue(triage *triage, suspect next, const outcome *outcome, unsigned of_interest) {
    for (size_t i = 0; i < outcome->failure_count; i++) {
        const failure *found = &outcome->failures[i];
        next.specimen.failure = *found;
        if (!all_depart_alike(found) && found->toolchains & of_interest)
            PUSH(triage->queue, next);
        next.specimen.failure.verdict = VERDICT_DEPARTS;
        for (size_t t = 0; all_depart_alike(found) && t < MAX_TOOLCHAINS; t++) {
            next.specimen.failure.toolchains = found->toolchains & of_interest & BIT(t);
            if (next.specimen.failure.toolchains)
                PUSH(triage->queue, next);
        }
    }
}

void triage_add(triage *triage, const subject *subject, const outcome *outcome, size_t origin) {
    suspect next = {{.signature = subject->signature}, origin, subject->shapes, 0};
    enqueue(triage, next, outcome, UINT_MAX);
}

// The cause may show which of the suspect's two toolchains is at fault.
static void count_under(const cause *cause, const suspect *suspect) {
    failure seen = suspect->specimen.failure;
    seen.toolchains &= cause->toolchains;
    note_sighting(cause->finding, suspect->origin, &seen);
}

// ---- Running again without the trigger

static void plan_recheck(triage *triage, recheck_list *rechecks, const suspect *suspect,
                         const cause *cause) {
    const catalogue *catalogue = triage->catalogue;
    abi_signature disarmed =
        disarm(catalogue->harness, triage->types, &cause->trigger, &suspect->specimen);
    if (compare_simplicity(&disarmed, &suspect->specimen.signature) == 0)
        count_under(cause, suspect);
    else
        PUSH(*rechecks, (recheck){*suspect, (size_t)(cause - catalogue->causes.items), disarmed});
}

// A failure of other toolchains alone has a suspect of its own already.
static void hear_recheck(triage *triage, const recheck *recheck, const outcome *outcome) {
    const suspect *parent = &recheck->suspect;
    const failure *before = &parent->specimen.failure, *still = find_same_fault(outcome, before);
    if (!still || still->value != before->value)
        count_under(&triage->catalogue->causes.items[recheck->cause], parent);
    suspect next = {
        {.signature = recheck->disarmed}, parent->origin, parent->shapes, parent->changes};
    enqueue(triage, next, outcome, before->toolchains);
}

// A generated signature is run again with just the toolchains that failed. The user's own gets them
// all, since the fault may have hidden a disagreement with another.
static subject subject_of(const recheck *recheck) {
    const suspect *suspect = &recheck->suspect;
    bool is_thorough = suspect->shapes == ALL_SHAPES;
    return (subject){recheck->disarmed, .shapes = suspect->shapes,
                     .toolchains = is_thorough ? 0 : suspect->specimen.failure.toolchains};
}

static bool run_rechecks(triage *triage, recheck_list *rechecks, problem *problem) {
    subject *subjects = allocate(rechecks->count, sizeof *subjects);
    outcome *outcomes = allocate(rechecks->count, sizeof *outcomes);
    for (size_t i = 0; i < rechecks->count; i++)
        subjects[i] = subject_of(&rechecks->items[i]);
    bool ran = harness_check(triage->catalogue->harness, subjects, rechecks->count,
                             RECHECKS_IN_BATCH, outcomes, problem);
    for (size_t i = 0; i < rechecks->count; i++) {
        if (ran)
            hear_recheck(triage, &rechecks->items[i], &outcomes[i]);
        else
            PUSH(triage->queue, rechecks->items[i].suspect);
        outcome_free(&outcomes[i]);
    }
    free(subjects);
    free(outcomes);
    free(rechecks->items);
    return ran;
}

// ---- Reducing

// Suspects that look alike wait for the first of them, which may explain the rest.
static bool look_alike(const triage *triage, const suspect *a, const suspect *b) {
    const catalogue *catalogue = triage->catalogue;
    trigger x = learn_trigger(catalogue->harness, catalogue->types, &a->specimen);
    trigger y = learn_trigger(catalogue->harness, catalogue->types, &b->specimen);
    return a->specimen.failure.toolchains == b->specimen.failure.toolchains && x.kind == y.kind &&
           x.fault_rule == y.fault_rule && x.rules[0] == y.rules[0] &&
           (x.exotic & y.exotic || !x.exotic || !y.exotic);
}

static size_t choose_to_reduce(triage *triage, suspect *chosen) {
    size_t count = 0, left = 0;
    for (size_t i = 0; i < triage->queue.count; i++) {
        suspect next = triage->queue.items[i];
        bool waits = count == REDUCED_AT_ONCE;
        for (size_t k = 0; k < count && !waits; k++)
            waits = look_alike(triage, &chosen[k], &next);
        if (waits)
            triage->queue.items[left++] = next;
        else
            chosen[count++] = next;
    }
    triage->queue.count = left;
    return count;
}

// The suspect is run again without the trigger that it has itself, which may be a disguise.
static void credit(triage *triage, recheck_list *rechecks, const suspect *suspect,
                   const specimen_list *trail, const cause *reached) {
    catalogue *catalogue = triage->catalogue;
    size_t index = (size_t)(reached - catalogue->causes.items);
    count_under(reached, suspect);
    learn_disguises(catalogue, *reached, trail);
    reached = &catalogue->causes.items[index];
    const cause *own = guess_cause(catalogue, &suspect->specimen);
    plan_recheck(triage, rechecks, suspect,
                 own && own->finding == reached->finding ? own : reached);
}

// At other levels or in other shapes, a reduced case may show a fault that comes before its own.
static void think_again(triage *triage, const suspect *chosen, const exhibit *exhibit) {
    size_t before = triage->queue.count;
    suspect next = {exhibit->specimen, chosen->origin, ALL_SHAPES, chosen->changes + 1};
    if (next.changes <= MOST_CHANGES)
        enqueue(triage, next, &exhibit->outcome, chosen->specimen.failure.toolchains);
    if (triage->queue.count == before)
        PUSH(triage->flaky, *chosen);
}

// A candidate may have failed only in the company of others, or by chance. The step before it is
// then the smallest that is known to fail.
static bool step_back(triage *triage, specimen_list *trail, exhibit *exhibit, problem *problem) {
    bool made = true;
    while (made && exhibit->outcome.failure_count == 0 && trail->count > 1) {
        outcome_free(&exhibit->outcome);
        trail->count--;
        made = make_exhibits(triage->catalogue->harness, &trail->items[trail->count - 1], 1,
                             exhibit, problem);
    }
    return made;
}

// Most reduce to a cause that the catalogue has. Only the others need an exhibit.
static void file_reduced(triage *triage, recheck_list *rechecks, const suspect *chosen,
                         specimen_list *trails, size_t count, problem *problem) {
    specimen reduced[REDUCED_AT_ONCE];
    size_t novel[REDUCED_AT_ONCE], novel_count = 0;
    for (size_t i = 0; i < count; i++) {
        reduced[novel_count] = trails[i].items[trails[i].count - 1];
        const cause *cause = find_cause(triage->catalogue, &reduced[novel_count]);
        if (cause)
            credit(triage, rechecks, &chosen[i], &trails[i], cause);
        else
            novel[novel_count++] = i;
    }
    exhibit exhibits[REDUCED_AT_ONCE];
    bool made = make_exhibits(triage->catalogue->harness, reduced, novel_count, exhibits, problem);
    for (size_t i = 0; i < novel_count; i++) {
        const suspect *suspect = &chosen[novel[i]];
        made = made && step_back(triage, &trails[novel[i]], &exhibits[i], problem);
        if (made && exhibits[i].specimen.failure.toolchains) {
            credit(triage, rechecks, suspect, &trails[novel[i]],
                   catalogue_add(triage->catalogue, &exhibits[i], problem));
            continue;
        }
        if (made)
            think_again(triage, suspect, &exhibits[i]);
        else
            PUSH(triage->queue, *suspect);
        outcome_free(&exhibits[i].outcome);
    }
}

static void reduce_some(triage *triage, recheck_list *rechecks, problem *problem) {
    suspect chosen[REDUCED_AT_ONCE];
    specimen_list trails[REDUCED_AT_ONCE] = {0};
    size_t count = choose_to_reduce(triage, chosen);
    for (size_t i = 0; i < count; i++)
        PUSH(trails[i], (specimen){without_names(triage->types, &chosen[i].specimen.signature),
                                   chosen[i].specimen.failure});
    bool reduced = reduce_specimens(triage->reducer, triage->types, trails, count, problem);
    if (reduced)
        file_reduced(triage, rechecks, chosen, trails, count, problem);
    for (size_t i = 0; i < count; i++) {
        if (!reduced)
            PUSH(triage->queue, chosen[i]);
        free(trails[i].items);
    }
}

bool triage_step(triage *triage, problem *problem) {
    recheck_list rechecks = {0};
    size_t left = 0;
    for (size_t i = 0; i < triage->queue.count; i++) {
        suspect next = triage->queue.items[i];
        const cause *cause = guess_cause(triage->catalogue, &next.specimen);
        if (cause)
            plan_recheck(triage, &rechecks, &next, cause);
        else
            triage->queue.items[left++] = next;
    }
    triage->queue.count = left;
    reduce_some(triage, &rechecks, problem);
    return run_rechecks(triage, &rechecks, problem);
}
