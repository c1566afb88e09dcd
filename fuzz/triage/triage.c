#include "fuzz/triage/triage.h"

#include "fuzz/reduce/simplify.h"
#include "fuzz/signature/rewrite.h"
#include "fuzz/triage/queue.h"
#include "fuzz/triage/recheck.h"
#include "lowering/type.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { REDUCED_AT_ONCE = 32, WORTH_A_STEP = 12, WORTH_A_BATCH = 128, MOST_CHANGES = 3 };

void triage_free(triage *triage) {
    for (size_t i = 0; i < triage->batches.count; i++)
        company_free(triage->batches.items[i]);
    free((void *)triage->batches.items);
    free(triage->queue.items);
    free(triage->rechecks.items);
    free(triage->flaky.items);
}

// ---- Reducing

static feature_set features_of_wrong_value(const failing_case *failing) {
    uint32_t value = min_u32(failing->failure.value, failing->signature.arg_count);
    return exotic_features(value_type(&failing->signature, value));
}

// Pending failures that look alike wait for the first of them, which may explain the rest. Each
// time that it does not, four times as many go ahead.
static bool look_alike(const failing_case *a, const failing_case *b) {
    feature_set x = features_of_wrong_value(a), y = features_of_wrong_value(b);
    return (x & y || !x || !y) &&
           (accounts_for(&a->failure, &b->failure) || accounts_for(&b->failure, &a->failure));
}

static int by_simplicity(const void *a, const void *b) {
    const pending_failure *x = a, *y = b;
    int order = y->is_begun - x->is_begun;
    order = order ? order : compare_simplicity(&x->failing.signature, &y->failing.signature);
    return order ? order : by_place(x, y);
}

// The simplest have the least to be taken away.
static size_t choose_to_reduce(triage *triage, pending_failure *chosen) {
    size_t count = 0, left = 0;
    for (size_t i = 0; i < triage->queue.count; i++)
        triage->queue.items[i].place = i;
    if (triage->queue.count)
        qsort(triage->queue.items, triage->queue.count, sizeof(pending_failure), by_simplicity);
    for (size_t i = 0; i < triage->queue.count; i++) {
        pending_failure next = triage->queue.items[i];
        size_t alike = 0;
        for (size_t k = 0; k < count; k++)
            alike += look_alike(&chosen[k].failing, &next.failing);
        bool waits = !next.is_begun && alike >> 2 * min_u32(next.waits, 3);
        next.waits += waits;
        if (waits || count == REDUCED_AT_ONCE)
            triage->queue.items[left++] = next;
        else
            chosen[count++] = next;
    }
    triage->queue.count = left;
    return count;
}

static const failing_case *last_of(const failing_case_list *trail) {
    return &trail->items[trail->count - 1];
}

// The smallest case may be placed by other rules than the pending failure, as a vector is once it
// has left its struct. Then the last step that was still like the failure is a form too.
static void add_nearer_form(bucket_set *buckets, const pending_failure *pending,
                            const failing_case_list *trail, finding *reached) {
    size_t step = 0;
    while (step + 1 < trail->count && !trail->items[step].is_minimal)
        step++;
    while (step > 0 && !would_hold(buckets, &trail->items[step], &pending->failing))
        step--;
    if (step > 0)
        add_bucket(buckets, reached, &trail->items[step])->at_fault =
            last_of(trail)->failure.toolchains;
}

// Each minimal case on the way is a form of the finding, by which its like are known again. The
// pending failure is run again without the trigger of the form that is nearest to it.
static void credit(triage *triage, const pending_failure *pending, const failing_case_list *trail,
                   finding *reached) {
    bucket_set *buckets = triage->buckets;
    const failing_case *nearest = last_of(trail);
    unsigned at_fault = nearest->failure.toolchains;
    count_under(reached, at_fault, pending);
    for (size_t i = trail->count; i-- > 0;) {
        if (!trail->items[i].is_minimal && i + 1 < trail->count)
            continue;
        nearest = &trail->items[i];
        if (!find_bucket(buckets, nearest))
            add_bucket(buckets, reached, nearest)->at_fault = at_fault;
    }
    if (!find_bucket(buckets, &pending->failing))
        add_nearer_form(buckets, pending, trail, reached);
    const bucket *own = find_bucket(buckets, &pending->failing);
    plan_recheck(triage, pending, own ? own : find_bucket(buckets, nearest));
}

static void try_in_company(triage *triage, const pending_failure *pending, problem *problem) {
    harness *harness = triage->buckets->harness;
    const failure *failure = &pending->failing.failure;
    confirmed_case shown = {0};
    if (pending->batch &&
        fails_in_company(harness, pending->batch, pending->index, failure, problem))
        confirm_in_company(harness, pending->batch, pending->index, failure, &shown, problem);
    if (shown.failing.failure.toolchains && !problem->status) {
        count_under(add_finding(triage->buckets, &shown, problem), UINT_MAX, pending);
        return;
    }
    confirmed_case_free(&shown);
    if (problem->status)
        PUSH(triage->queue, *pending);
    else
        PUSH(triage->flaky, *pending);
}

// Alone, a signature may fail in another way than in its batch, or not at all. Only a confirmed
// case waits long enough to tell a hang from a slow compile, which it has then judged.
static void think_again(triage *triage, const pending_failure *chosen,
                        const confirmed_case *confirmed, problem *problem) {
    size_t before = triage->queue.count;
    pending_failure next = {confirmed->failing, chosen->origin, ALL_SHAPES,
                            .changes = chosen->changes + 1};
    if (next.changes <= MOST_CHANGES)
        enqueue(triage, next, &confirmed->outcome, chosen->failing.failure.toolchains);
    bool was_slow = has_timed_out(&chosen->failing) &&
                    confirmed->outcome.ran & chosen->failing.failure.toolchains;
    if (triage->queue.count == before && !was_slow)
        try_in_company(triage, chosen, problem);
}

// A candidate may have failed only in the company of others, or by chance. The step before it is
// then the smallest that is known to fail.
static bool step_back(triage *triage, failing_case_list *trail, confirmed_case *confirmed,
                      problem *problem) {
    bool is_slow = has_timed_out(trail->items);
    while (!problem->status && trail->count > 1 &&
           (is_slow ? !confirmed->failing.failure.toolchains : !confirmed->outcome.failure_count)) {
        confirmed_case_free(confirmed);
        trail->count = is_slow ? 1 : trail->count - 1;
        confirm_cases(triage->buckets->harness, last_of(trail), 1, confirmed, problem);
    }
    return !problem->status;
}

// Takes the confirmed case.
static void file_confirmed_case(triage *triage, const pending_failure *pending,
                                failing_case_list *trail, confirmed_case *confirmed,
                                problem *problem) {
    if (!step_back(triage, trail, confirmed, problem)) {
        PUSH(triage->queue, *pending);
    } else if (!confirmed->failing.failure.toolchains) {
        think_again(triage, pending, confirmed, problem);
    } else {
        credit(triage, pending, trail, add_finding(triage->buckets, confirmed, problem));
        return;
    }
    confirmed_case_free(confirmed);
}

// A candidate may have failed only beside the others of its reduction. So before a known case
// accounts for one, it must fail without them.
static void find_doubtful(const triage *triage, const failing_case_list *trails, size_t count,
                          bool *is_doubtful, problem *problem) {
    subject subjects[REDUCED_AT_ONCE];
    outcome outcomes[REDUCED_AT_ONCE];
    size_t asked = 0;
    for (size_t i = 0; i < count; i++) {
        const failing_case *reduced = last_of(&trails[i]);
        const bucket *bucket = find_bucket(triage->buckets, reduced);
        is_doubtful[i] = bucket && bucket->finding->known && trails[i].count > 1 &&
                         kind_of(&reduced->failure) != FAULT_COMPILER;
        subjects[asked] = narrow_setting(&reduced->failure);
        subjects[asked].signature = reduced->signature;
        asked += is_doubtful[i];
    }
    harness_check(triage->buckets->harness, subjects, asked, REDUCED_AT_ONCE, outcomes, problem);
    for (size_t i = 0, heard = 0; i < count; i++) {
        if (!is_doubtful[i])
            continue;
        is_doubtful[i] = !find_same_fault(&outcomes[heard], &last_of(&trails[i])->failure);
        outcome_free(&outcomes[heard++]);
    }
}

// Most reduce to a bucket that is there. Only the others need a confirmed case.
static void file_reduced(triage *triage, const pending_failure *chosen, failing_case_list *trails,
                         size_t count, problem *problem) {
    failing_case reduced[REDUCED_AT_ONCE];
    size_t novel[REDUCED_AT_ONCE], novel_count = 0;
    bool is_doubtful[REDUCED_AT_ONCE];
    find_doubtful(triage, trails, count, is_doubtful, problem);
    for (size_t i = 0; i < count; i++) {
        reduced[novel_count] = *last_of(&trails[i]);
        const bucket *bucket = find_bucket(triage->buckets, &reduced[novel_count]);
        if (bucket && !is_doubtful[i])
            credit(triage, &chosen[i], &trails[i], bucket->finding);
        else
            novel[novel_count++] = i;
    }
    confirmed_case confirmed[REDUCED_AT_ONCE];
    confirm_cases(triage->buckets->harness, reduced, novel_count, confirmed, problem);
    for (size_t i = 0; i < novel_count; i++)
        file_confirmed_case(triage, &chosen[novel[i]], &trails[novel[i]], &confirmed[i], problem);
}

static bool has_bucket(const void *buckets, const failing_case *minimal) {
    return find_bucket(buckets, minimal) != NULL;
}

static void reduce_some(triage *triage, problem *problem) {
    pending_failure chosen[REDUCED_AT_ONCE];
    failing_case_list trails[REDUCED_AT_ONCE] = {0};
    size_t count = choose_to_reduce(triage, chosen);
    for (size_t i = 0; i < count; i++)
        PUSH(trails[i], (failing_case){without_names(triage->types, &chosen[i].failing.signature),
                                       .failure = chosen[i].failing.failure});
    bool is_over[REDUCED_AT_ONCE];
    reducing job = {trails,
                    count,
                    triage->types,
                    has_bucket,
                    triage->buckets,
                    is_over,
                    .may_leave_some = triage->can_wait || triage->queue.count};
    reduce_cases(triage->reducer, &job, problem);
    size_t reduced = 0; // the rest go on with the next step's
    for (size_t i = 0; i < count; i++) {
        if (is_over[i] && !problem->status) {
            chosen[reduced] = chosen[i];
            trails[reduced++] = trails[i];
        } else {
            chosen[i].is_begun = true;
            PUSH(triage->queue, chosen[i]);
            free(trails[i].items);
        }
    }
    file_reduced(triage, chosen, trails, reduced, problem);
    for (size_t i = 0; i < reduced; i++)
        free(trails[i].items);
}

// Leaves in the queue those that need reducing.
static void sort_into_buckets(triage *triage) {
    size_t left = 0;
    for (size_t i = 0; i < triage->queue.count; i++) {
        pending_failure next = triage->queue.items[i];
        const bucket *bucket = find_bucket(triage->buckets, &next.failing);
        if (bucket)
            plan_recheck(triage, &next, bucket);
        else
            triage->queue.items[left++] = next;
    }
    triage->queue.count = left;
}

static bool is_worth_reducing(const triage *triage) {
    return triage->queue.count >= (triage->can_wait ? WORTH_A_STEP : 1);
}

bool is_step_due(const triage *triage) {
    return triage->can_wait ? is_worth_reducing(triage) : !is_settled(triage);
}

bool triage_step(triage *triage, problem *problem) {
    sort_into_buckets(triage);
    reduce_some(triage, problem);
    sort_into_buckets(triage);
    if (triage->rechecks.count >= WORTH_A_BATCH || !(triage->can_wait || triage->queue.count))
        run_rechecks(triage, problem);
    sort_into_buckets(triage);
    return !problem->status;
}
