// Feeds a stream to a campaign in slices, which are sized to end by the deadline.
#include "fuzz/generate/first_check.h"
#include "fuzz/slice.h"

#include <stdlib.h>
#include <string.h>

// While one slice is triaged, which seldom needs every core, the next ones are checked.
enum { SLICES_AHEAD = 2, SMALLEST_SLICE = 32 };

typedef struct {
    campaign *campaign;
    stream *stream;
    double started;        // by recurring_seconds()
    size_t taken, settled; // signatures
    slice *ahead[SLICES_AHEAD];
    size_t ahead_count;
    bool is_dry; // the stream has ended
} pipeline;

// A clock that stands still during what is done only once.
static double recurring_seconds(const campaign *campaign) {
    return seconds_now() - campaign->once_only_seconds;
}

// Signatures a second. Before any is settled, it is guessed from the number of compiles.
static double pace_of(const pipeline *p) {
    enum { COMPILED_ON_A_CORE = 64 };
    const harness *harness = p->campaign->buckets.harness;
    const harness_options *options = harness_settings(harness);
    unsigned only = p->campaign->stream_levels;
    size_t levels = only ? (size_t)__builtin_popcount(only) : strlen(options->levels);
    size_t compiles = harness_toolchain_count(harness) * levels;
    return p->settled ? (double)p->settled / (recurring_seconds(p->campaign) - p->started)
                      : COMPILED_ON_A_CORE * (double)options->jobs / (double)compiles;
}

// Near a deadline, what will fit in most of the time left at the pace so far. What overruns by more
// than a few seconds is cut off, so no more is under way than would end in time at a third of that
// pace. While the pace is a guess, slices are small: no failure is looked at until its slice ends.
static size_t slice_size(const pipeline *p) {
    enum { SPARE_SECONDS = 4, SLOWDOWN = 3, FIRST_ON_A_CORE = 96 };
    size_t jobs = harness_settings(p->campaign->buckets.harness)->jobs;
    size_t full = WAVE * ((jobs + 7) / 8), under_way = p->taken - p->settled;
    if (!p->campaign->deadline)
        return full;
    if (!p->settled && full > FIRST_ON_A_CORE * jobs)
        full = FIRST_ON_A_CORE * jobs;
    double now = seconds_now(), left = p->campaign->deadline - now, pace = pace_of(p);
    double own = p->campaign->stream_deadline ? p->campaign->stream_deadline - now : left;
    double fits = 0.9 * own * pace - (double)under_way;
    double safe = (left + SPARE_SECONDS) * pace / SLOWDOWN - (double)under_way;
    double size = fits < safe ? fits : safe;
    if (size >= SMALLEST_SLICE)
        return size < (double)full ? (size_t)size : full;
    return !p->taken || (!under_way && fits >= SMALLEST_SLICE) ? SMALLEST_SLICE : 0;
}

typedef struct {
    uint64_t key;
    size_t origin;
    subject subject;
} keyed_subject;

static int by_key(const void *a, const void *b) {
    const keyed_subject *x = a, *y = b;
    if (x->key != y->key)
        return x->key < y->key ? -1 : 1;
    return (x->origin > y->origin) - (x->origin < y->origin);
}

// A compiler takes as long to start as to compile twenty signatures, so like ones go together.
static void sort_waves(slice *slice) {
    size_t count = slice->subjects.count;
    keyed_subject *all = allocate(count, sizeof *all);
    for (size_t i = 0; i < count; i++)
        all[i] = (keyed_subject){batch_key(slice->harness, &slice->subjects.items[i]),
                                 slice->origins.items[i], slice->subjects.items[i]};
    for (size_t start = 0; start < count; start += WAVE)
        qsort(all + start, count - start < WAVE ? count - start : WAVE, sizeof *all, by_key);
    for (size_t i = 0; i < count; i++) {
        slice->subjects.items[i] = all[i].subject;
        slice->origins.items[i] = all[i].origin;
    }
    free(all);
}

static bool start_slice(pipeline *p, problem *problem) {
    slice *slice = slice_new(p->campaign, BATCH_SIZE);
    numbered_signature next;
    for (size_t left = slice_size(p); left && !process_cancelled(); left--) {
        if (!stream_next(p->stream, slice->types, &next, problem)) {
            p->is_dry = !problem->status;
            break;
        }
        add_subject(slice, first_check(slice->harness, &next, p->campaign->stream_levels),
                    p->campaign->first_origin + next.number);
    }
    if (slice->subjects.count == 0) {
        slice_free(slice);
        return false;
    }
    sort_waves(slice);
    p->taken += slice->subjects.count;
    slice->checking = background_start(check_slice, slice);
    p->ahead[p->ahead_count++] = slice;
    return true;
}

static void fill(pipeline *p, problem *problem) {
    while (p->ahead_count < SLICES_AHEAD && !problem->status && !process_cancelled() &&
           start_slice(p, problem)) {
    }
}

bool campaign_fuzz(campaign *campaign, stream *stream, problem *problem) {
    pipeline p = {campaign, stream, .started = recurring_seconds(campaign)};
    backlog waiting = {0};
    check_under_pressure(campaign, problem);
    for (fill(&p, problem); p.ahead_count; fill(&p, problem)) {
        slice *slice = p.ahead[0];
        size_t count = slice->subjects.count;
        memmove((void *)p.ahead, (void *)(p.ahead + 1), --p.ahead_count * sizeof *p.ahead);
        background_finish(slice->checking);
        if (!campaign->deadline || p.settled)
            fill(&p, problem);
        settle_slice(campaign, slice, &waiting, !p.ahead_count, problem);
        p.settled += count;
    }
    if (stream_length(stream) && !p.is_dry)
        campaign->not_reached = stream_length(stream) - p.taken;
    return !problem->status;
}
