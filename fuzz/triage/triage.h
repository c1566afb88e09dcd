// Turns failures into findings, one for each root cause.
//
// A failure that has the fingerprint and the trigger of a bucket is run again without the trigger,
// and is counted there if it goes. Any other is reduced, and gets a bucket. Either way, whatever
// still fails is triaged in its turn, so one fault cannot hide another.
//
// In: the outcomes of a batch. Out: findings in a bucket set, and the failures that are flaky.
#pragma once

#include "fuzz/reduce/reduce.h"
#include "fuzz/triage/buckets.h"
#include "fuzz/triage/company.h"

typedef struct {
    failing_case failing;
    size_t origin;           // the input that it comes from
    unsigned shapes, levels; // that the input was run in
    unsigned changes;        // how often it has turned out to fail in another way
    company *batch;          // that it failed in, or NULL
    size_t index;            // there
    unsigned waits;          // how often it has waited for one that looks alike
    bool is_begun;           // its reduction was left for a later step
    size_t place;            // in the queue, before that is sorted
} pending_failure;

// A pending failure, and its signature with one trigger taken out.
typedef struct {
    pending_failure pending;
    size_t bucket; // its index in the bucket set
    abi_signature without;
} recheck;

typedef struct {
    bucket_set *buckets;
    reducer *reducer;
    abi_types *types; // for the pending failures, until the queue is empty
    LIST(pending_failure) queue;
    LIST(recheck) rechecks;      // these wait until there are enough to fill a compile
    LIST(pending_failure) flaky; // those that did not fail again, even in their batch
    LIST(company *) batches;
    bool can_wait; // more failures will come, with which a few that are left can share compiles
} triage;

void triage_free(triage *triage);
// Queues the failures of subjects that were compiled together.
void triage_add(triage *triage, const subject *subjects, const outcome *outcomes,
                const size_t *origins, size_t count);
static inline bool is_settled(const triage *triage) {
    return !triage->queue.count && !triage->rechecks.count;
}

// Whether another step should follow before more failures are added.
bool is_step_due(const triage *triage);

// Puts what waits to be run again back in the queue, which then has all that is not settled.
void triage_stop(triage *triage);
// Settles some of the queue. What it does depends on nothing but the queue and the bucket set.
bool triage_step(triage *triage, problem *problem);
