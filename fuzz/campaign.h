// One run on one target: checks signatures, counts them, and triages their failures.
//
// In: a stream of signatures, a harness, and the known cases. Out: findings, and what was checked.
#pragma once

#include "fuzz/generate/stream.h"
#include "fuzz/reduce/refusals.h"
#include "fuzz/triage/triage.h"

#include <stdatomic.h>

// A failure that no finding accounts for.
typedef struct {
    char *text; // a case file
    bool flaky; // it did not fail again; otherwise there was no time to reduce it
} leftover;

typedef struct campaign {
    bucket_set buckets;
    // Each of these joins the bucket set at the first failure that it could account for.
    const case_list *known;
    bool *tried;              // for each of those
    double once_only_seconds; // that it took to add them, and to reduce each new finding
    reducer *reducer;
    _Atomic double deadline; // by seconds_now(), or 0. The campaign is paced to end by then
    double stream_deadline;  // if not 0, it takes only as much of a stream as will end by then
    unsigned stream_levels; // if not 0, the only ones at which all but tail calls are first checked
    size_t first_origin;    // is added to each
    // This is told of each signature's outcome once, even if its check was cut off.
    void (*on_outcome)(void *context, size_t origin, const outcome *outcome);
    void *context;

    // Another thread may read these while the campaign runs.
    atomic_size_t signatures; // judged with at least one toolchain
    atomic_size_t new_findings, known_findings;

    coverage *coverage; // if not NULL, each signature that is judged is added
    size_t values;
    size_t failing;
    size_t identical;   // signatures for which a harness that compares had the same code twice
    size_t not_reached; // signatures of a stream with an end that were never started
    // For each toolchain, the calls that the model lets be tail calls, and those that were.
    size_t possible_tail_calls[MAX_TOOLCHAINS], tail_calls[MAX_TOOLCHAINS];
    LIST(leftover) leftovers;
    refusal_list refusals;
} campaign;

// The caller sets `on_outcome`, and the bucket set's callbacks. `known` may be NULL.
void campaign_start(campaign *campaign, harness *harness, const case_list *known);
void campaign_finish(campaign *campaign);

// A finding's origins are numbers in the stream.
bool campaign_fuzz(campaign *campaign, stream *stream, problem *problem);
// A finding's origins are indexes of these.
bool campaign_check(campaign *campaign, const subject *subjects, size_t count, problem *problem);

// The toolchains that gave a verdict. A compiler's crash is one.
unsigned judged_in(const outcome *outcome);

// The origin of a fault that the test under register pressure found.
#define ORIGIN_PRESSURE SIZE_MAX
// Origins from here on are no numbers of the stream that the seed gives.
#define ORIGIN_OPENING (SIZE_MAX / 2)
