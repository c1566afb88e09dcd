#include "fuzz/triage/queue.h"

#include <limits.h>
#include <stdlib.h>

static int compare_sets(const harness *harness, unsigned a, unsigned b) {
    if (!a || !b)
        return (a != 0) - (b != 0);
    return compare_toolchains(harness_toolchain(harness, (size_t)__builtin_ctz(a)),
                              harness_toolchain(harness, (size_t)__builtin_ctz(b)));
}

static int by_toolchains(const void *a, const void *b, void *harness) {
    const failure *x = &((const pending_failure *)a)->failing.failure;
    const failure *y = &((const pending_failure *)b)->failing.failure;
    int order = compare_sets(harness, x->fingerprint.movers, y->fingerprint.movers);
    return order ? order
                 : compare_sets(harness, x->toolchains & ~x->fingerprint.movers,
                                y->toolchains & ~y->fingerprint.movers);
}

// Toolchains can go wrong alike for unlike reasons, so each is followed by itself. The model is
// suspected only if they still agree on the reduced case. The order of --cc plays no part.
void enqueue(triage *triage, pending_failure next, const outcome *outcome, unsigned of_interest) {
    size_t first = triage->queue.count;
    for (size_t i = 0; i < outcome->failure_count; i++) {
        const failure *found = &outcome->failures[i];
        next.failing.failure = *found;
        if (!all_depart_alike(found) && found->toolchains & of_interest)
            PUSH(triage->queue, next);
        next.failing.failure.verdict = VERDICT_DEPARTS;
        for (size_t t = 0; all_depart_alike(found) && t < MAX_TOOLCHAINS; t++) {
            next.failing.failure.toolchains = found->toolchains & of_interest & BIT(t);
            if (next.failing.failure.toolchains)
                PUSH(triage->queue, next);
        }
    }
    if (triage->queue.count > first)
        qsort_r(triage->queue.items + first, triage->queue.count - first, sizeof(pending_failure),
                by_toolchains, triage->buckets->harness);
}

int by_place(const pending_failure *a, const pending_failure *b) {
    return (a->place > b->place) - (a->place < b->place);
}

company *keep_batch(triage *triage, const subject *subjects, size_t count) {
    PUSH(triage->batches, company_new(subjects, count));
    return triage->batches.items[triage->batches.count - 1];
}

void triage_add(triage *triage, const subject *subjects, const outcome *outcomes,
                const size_t *origins, size_t count) {
    company *batch = keep_batch(triage, subjects, count);
    for (size_t i = 0; i < count; i++) {
        pending_failure next = {{.signature = subjects[i].signature},
                                origins[i],
                                subjects[i].shapes,
                                subjects[i].levels,
                                .batch = batch,
                                .index = i};
        enqueue(triage, next, &outcomes[i], UINT_MAX);
    }
}

void count_under(finding *finding, unsigned at_fault, const pending_failure *pending) {
    failure seen = pending->failing.failure;
    seen.toolchains &= at_fault;
    note_occurrence(finding, pending->origin, &seen);
}
