#include "fuzz/triage/recheck.h"

#include "fuzz/reduce/simplify.h"
#include "fuzz/signature/rewrite.h"
#include "fuzz/triage/queue.h"
#include "lowering/type.h"

#include <stdlib.h>

enum { RECHECKS_IN_BATCH = 256 };

static void count_in(const bucket *bucket, const pending_failure *pending) {
    count_under(bucket->finding, bucket->at_fault, pending);
}

// Up to the wrong value.
static bool has_one_type_of_interest(const failing_case *failing) {
    const abi_type *first = NULL;
    for (uint32_t i = 0; i <= min_u32(failing->failure.value, failing->signature.arg_count); i++) {
        const abi_type *type = value_type(&failing->signature, i);
        if (type->kind == ABI_VOID || is_plain_scalar(type))
            continue;
        if (first && !abi_same_type(first, type))
            return false;
        first = type;
    }
    return true;
}

// Where one type of interest is all that comes up to the wrong one, no other can be the cause. A
// second fault of that value also shows without the trigger, in signatures of its own, and a fresh
// signature is worth more than the values behind. So once a bucket is well known, only some
// generated signatures like this are run again.
static bool is_plain_repeat(const pending_failure *pending, const bucket *bucket) {
    enum { WELL_KNOWN = 4, STILL_RUN = 7 };
    return pending->shapes != ALL_SHAPES && has_one_type_of_interest(&pending->failing) &&
           bucket->rechecks >= WELL_KNOWN && pending->origin % STILL_RUN;
}

void plan_recheck(triage *triage, const pending_failure *pending, const bucket *bucket) {
    const bucket_set *buckets = triage->buckets;
    abi_signature without =
        remove_trigger(buckets->harness, triage->types, &bucket->trigger, &pending->failing);
    if (bucket->finding->smallest.others.count || is_plain_repeat(pending, bucket) ||
        compare_simplicity(&without, &pending->failing.signature) == 0) {
        count_in(bucket, pending);
        return;
    }
    size_t index = (size_t)(bucket - buckets->all.items);
    buckets->all.items[index].rechecks++;
    PUSH(triage->rechecks, (recheck){*pending, index, without});
}

// A failure of other toolchains alone has a pending failure of its own already.
static void hear_recheck(triage *triage, const recheck *recheck, company *batch, size_t index,
                         const outcome *outcome) {
    const pending_failure *parent = &recheck->pending;
    const failure *before = &parent->failing.failure, *still = find_same_fault(outcome, before);
    if (!still || still->value != before->value)
        count_in(&triage->buckets->all.items[recheck->bucket], parent);
    pending_failure next = {{.signature = recheck->without},
                            parent->origin,
                            parent->shapes,
                            parent->levels,
                            parent->changes,
                            .batch = batch,
                            .index = index};
    enqueue(triage, next, outcome, before->toolchains);
}

// A generated signature is run again with just the toolchains that failed. The user's own gets them
// all, since the fault may have hidden a disagreement with another.
static subject subject_of(const recheck *recheck) {
    const pending_failure *pending = &recheck->pending;
    bool is_thorough = pending->shapes == ALL_SHAPES;
    return (subject){recheck->without, .shapes = pending->shapes, .levels = pending->levels,
                     .toolchains = is_thorough ? 0 : pending->failing.failure.toolchains};
}

static int by_batch(const void *a, const void *b, void *harness) {
    subject x = subject_of(a), y = subject_of(b);
    uint64_t first = batch_key(harness, &x), second = batch_key(harness, &y);
    return first != second
               ? (first > second) - (first < second)
               : by_place(&((const recheck *)a)->pending, &((const recheck *)b)->pending);
}

void run_rechecks(triage *triage, problem *problem) {
    size_t count = triage->rechecks.count;
    for (size_t i = 0; i < count; i++)
        triage->rechecks.items[i].pending.place = i;
    if (count)
        qsort_r(triage->rechecks.items, count, sizeof(recheck), by_batch, triage->buckets->harness);
    subject *subjects = allocate(count, sizeof *subjects);
    outcome *outcomes = allocate(count, sizeof *outcomes);
    for (size_t i = 0; i < count; i++)
        subjects[i] = subject_of(&triage->rechecks.items[i]);
    bool ran = harness_check(triage->buckets->harness, subjects, count, RECHECKS_IN_BATCH, outcomes,
                             problem);
    company *batch = NULL;
    for (size_t i = 0; i < count; i++) {
        if (i % RECHECKS_IN_BATCH == 0)
            batch = keep_batch(triage, subjects + i,
                               count - i < RECHECKS_IN_BATCH ? count - i : RECHECKS_IN_BATCH);
        if (ran)
            hear_recheck(triage, &triage->rechecks.items[i], batch, i % RECHECKS_IN_BATCH,
                         &outcomes[i]);
        else
            PUSH(triage->queue, triage->rechecks.items[i].pending);
        outcome_free(&outcomes[i]);
    }
    free(subjects);
    free(outcomes);
    triage->rechecks.count = 0;
}

void triage_stop(triage *triage) {
    for (size_t i = 0; i < triage->rechecks.count; i++)
        PUSH(triage->queue, triage->rechecks.items[i].pending);
    triage->rechecks.count = 0;
}
