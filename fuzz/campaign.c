#include "fuzz/campaign.h"

#include "cdecl/print.h"
#include "fuzz/triage/known.h"
#include "lowering/type.h"
#include "xcompile/base/parallel.h"

#include <stdlib.h>
#include <string.h>

enum {
    // Failures are triaged a wave at a time, whatever the number of jobs, so that the findings of
    // a run with a count are always the same.
    WAVE = 4 * BATCH_SIZE,
    WAVES_TOGETHER = 4,
    SMALLEST_SLICE = 32,
    CHECKED_IN_BATCH = 32,
};

void campaign_start(campaign *campaign, harness *harness, const case_list *known) {
    *campaign =
        (struct campaign){.buckets = {.harness = harness, .types = harness_new_types(harness)},
                          .known = known,
                          .tried = allocate(known ? known->count : 0, sizeof(bool)),
                          .reducer = reducer_new(harness)};
}

void campaign_finish(campaign *campaign) {
    for (size_t i = 0; i < campaign->leftovers.count; i++)
        free(campaign->leftovers.items[i].text);
    free(campaign->leftovers.items);
    refusals_free(&campaign->refusals);
    free(campaign->tried);
    reducer_free(campaign->reducer);
    bucket_set_free(&campaign->buckets);
}

// ---- Counting

unsigned judged_in(const outcome *outcome) {
    unsigned judged = outcome->ran;
    for (size_t i = 0; i < outcome->failure_count; i++)
        judged |= outcome->failures[i].toolchains;
    return judged & ~outcome->skipped;
}

static void count_outcome(campaign *campaign, const abi_signature *signature,
                          const outcome *outcome) {
    const harness *harness = campaign->buckets.harness;
    for (size_t t = 0; t < harness_toolchain_count(harness); t++) {
        bool is_possible = outcome->may_be_tail_call && outcome->ran & BIT(t);
        campaign->possible_tail_calls[t] += is_possible;
        campaign->tail_calls[t] += is_possible && outcome->tail_called & BIT(t);
    }
    campaign->failing += outcome->failure_count != 0;
    if (!judged_in(outcome))
        return;
    campaign->signatures++;
    campaign->identical += outcome->is_identical;
    if (campaign->coverage && outcome->ran)
        cover_signature(campaign->coverage, campaign->buckets.types, signature,
                        harness_extensions(harness, (size_t)__builtin_ctz(outcome->ran)));
    campaign->values += facts_of(signature->result)->scalars;
    for (uint32_t i = 0; i < signature->arg_count; i++)
        campaign->values += facts_of(signature->args[i].type)->scalars;
}

static void count_findings(campaign *campaign) {
    const bucket_set *buckets = &campaign->buckets;
    size_t known = 0;
    for (size_t i = 0; i < buckets->findings.count; i++)
        known += buckets->findings.items[i]->known && buckets->findings.items[i]->origins.count;
    campaign->known_findings = known;
    campaign->new_findings = count_new_findings(buckets);
}

// ---- Triage

static bool is_late(const campaign *campaign) {
    return campaign->deadline && seconds_now() >= campaign->deadline;
}

static void keep_leftovers(campaign *campaign, const pending_failure *pending, size_t count,
                           bool flaky) {
    for (size_t i = 0; i < count; i++) {
        confirmed_case bare = {.failing = pending[i].failing};
        PUSH(campaign->leftovers,
             (leftover){case_text(campaign->buckets.harness, &bare, NULL), flaky});
    }
}

static bool add_known_for(campaign *campaign, const triage *triage, problem *problem) {
    failing_case *failures = allocate(triage->queue.count, sizeof *failures);
    for (size_t i = 0; i < triage->queue.count; i++)
        failures[i] = triage->queue.items[i].failing;
    if (campaign->known)
        add_known_findings(&campaign->buckets, campaign->known, campaign->tried, failures,
                           triage->queue.count, problem);
    free(failures);
    return !problem->status;
}

// Failures that wait for those of a later wave, and the types that they are made of.
typedef struct backlog {
    triage triage;
    LIST(abi_types *) types;
    size_t waves;
} backlog;

// The deadline is overrun while nothing new has been found, since what is left might be new.
static void take_steps(campaign *campaign, triage *triage, problem *problem) {
    for (bool is_due = !is_settled(triage);
         is_due && !problem->status && !(is_late(campaign) && campaign->new_findings);
         is_due = is_step_due(triage)) {
        reducer_stop_at(campaign->reducer, campaign->new_findings ? campaign->deadline : 0);
        double started = seconds_now();
        size_t found = campaign->new_findings;
        bool is_ready = add_known_for(campaign, triage, problem);
        double ready = seconds_now();
        if (is_ready)
            triage_step(triage, problem);
        count_findings(campaign);
        campaign->once_only_seconds +=
            (campaign->new_findings > found ? seconds_now() : ready) - started;
    }
}

// Memory bounds how many waves may wait.
static void settle_wave(campaign *campaign, backlog *backlog, bool is_last, problem *problem) {
    triage *triage = &backlog->triage;
    triage->can_wait = !is_last && ++backlog->waves < WAVES_TOGETHER && !is_late(campaign);
    take_steps(campaign, triage, problem);
    if (triage->can_wait)
        return;
    triage_stop(triage);
    keep_leftovers(campaign, triage->queue.items, triage->queue.count, false);
    keep_leftovers(campaign, triage->flaky.items, triage->flaky.count, true);
    triage_free(triage);
    for (size_t i = 0; i < backlog->types.count; i++)
        abi_types_free(backlog->types.items[i]);
    free((void *)backlog->types.items);
    *backlog = (struct backlog){0};
}

// ---- Slices

// Some signatures that are checked together.
typedef struct {
    harness *harness;
    abi_types *types;
    LIST(subject) subjects;
    LIST(size_t) origins;
    const size_t *repeats; // NULL, or as find_repeats() gives them
    size_t batch_size;
    outcome *outcomes;
    problem problem;
    background_task *checking;
} slice;

static slice *slice_new(const campaign *campaign, size_t batch_size) {
    slice *made = allocate(1, sizeof *made);
    made->harness = campaign->buckets.harness;
    made->types = harness_new_types(made->harness);
    made->batch_size = batch_size;
    return made;
}

static void add_subject(slice *slice, abi_signature signature, unsigned shapes, size_t origin) {
    PUSH(slice->subjects, (subject){signature, .shapes = shapes});
    PUSH(slice->origins, origin);
}

static void check_slice(void *context) {
    slice *slice = context;
    slice->outcomes = allocate(slice->subjects.count, sizeof *slice->outcomes);
    harness_check(slice->harness, slice->subjects.items, slice->subjects.count, slice->batch_size,
                  slice->outcomes, &slice->problem);
}

static void slice_free(slice *slice) {
    for (size_t i = 0; i < slice->subjects.count; i++)
        outcome_free(&slice->outcomes[i]);
    free(slice->outcomes);
    free(slice->subjects.items);
    free(slice->origins.items);
    free(slice->problem.message);
    abi_types_free(slice->types);
    free(slice);
}

#define NO_REPEAT ORIGIN_PRESSURE // which is not counted either

static size_t next_repeat(const campaign *campaign, const size_t *repeats, size_t origin) {
    size_t next = repeats ? repeats[origin - campaign->first_origin] : 0;
    return next ? campaign->first_origin + next : NO_REPEAT;
}

// Frees the slice, which has been checked.
static bool settle_slice(campaign *campaign, slice *slice, backlog *backlog, bool is_last,
                         problem *problem) {
    const subject *subjects = slice->subjects.items;
    size_t count = slice->subjects.count;
    problem_pass_on(problem, &slice->problem);
    for (size_t i = 0; i < count; i++) {
        size_t origin = slice->origins.items[i];
        for (; origin < NO_REPEAT; origin = next_repeat(campaign, slice->repeats, origin)) {
            count_outcome(campaign, &subjects[i].signature, &slice->outcomes[i]);
            campaign->on_outcome(campaign->context, origin, &slice->outcomes[i]);
        }
    }
    for (size_t start = 0; start < count; start += WAVE) {
        triage *triage = &backlog->triage;
        triage->buckets = &campaign->buckets;
        triage->reducer = campaign->reducer;
        triage->types = slice->types;
        for (size_t i = start; i < count && i < start + WAVE; i += slice->batch_size)
            triage_add(triage, subjects + i, slice->outcomes + i, slice->origins.items + i,
                       count - i < slice->batch_size ? count - i : slice->batch_size);
        settle_wave(campaign, backlog, is_last && start + WAVE >= count, problem);
    }
    reducer_stop_at(campaign->reducer, campaign->deadline);
    for (size_t i = 0; i < count; i++)
        sample_refusals(&campaign->refusals, slice->harness, campaign->reducer, &subjects[i],
                        &slice->outcomes[i], problem);
    if (backlog->triage.can_wait) {
        PUSH(backlog->types, slice->types);
        slice->types = NULL;
    }
    slice_free(slice);
    return !problem->status;
}

static bool check_under_pressure(campaign *campaign, problem *problem) {
    if (!harness_has_register_fault(campaign->buckets.harness))
        return true;
    slice *slice = slice_new(campaign, 1);
    add_subject(slice, pressure_signature(slice->types), BIT(SHAPE_GROUPED), ORIGIN_PRESSURE);
    check_slice(slice);
    return settle_slice(campaign, slice, &(backlog){0}, true, problem);
}

// ---- Given signatures

// Most of an API's prototypes differ only in their names, and so would be the very same test. The
// first of each kind joins the slice. Returns for each the index of the next like it, or 0.
static size_t *find_repeats(const campaign *campaign, slice *slice, const subject *subjects,
                            size_t count) {
    size_t *repeats = allocate(count, sizeof *repeats);
    cdecl_table last = {0};
    for (size_t i = 0; i < count; i++) {
        char *text = cdecl_signature_text(&subjects[i].signature, NAMES_CANONICAL);
        char *key = format_text("%x %x %s", subjects[i].shapes, subjects[i].toolchains, text);
        size_t *link = (size_t *)cdecl_table_get_text(&last, key);
        if (link) {
            *link = i;
        } else {
            PUSH(slice->subjects, subjects[i]);
            PUSH(slice->origins, campaign->first_origin + i);
        }
        cdecl_table_put_text(&last, key, &repeats[i]);
        free(key);
        free(text);
    }
    cdecl_table_clear(&last);
    return repeats;
}

// A finding's origins are in order, so each repeat that is added has its turn later.
static void credit_repeats(const campaign *campaign, finding *finding, const size_t *repeats,
                           size_t count) {
    for (size_t i = 0; i < finding->origins.count; i++) {
        size_t origin = finding->origins.items[i];
        if (origin - campaign->first_origin < count && repeats[origin - campaign->first_origin])
            note_occurrence(finding, next_repeat(campaign, repeats, origin), &finding->first_seen);
    }
}

bool campaign_check_subjects(campaign *campaign, const subject *subjects, size_t count,
                             problem *problem) {
    check_under_pressure(campaign, problem);
    slice *slice = slice_new(campaign, CHECKED_IN_BATCH);
    size_t *repeats = find_repeats(campaign, slice, subjects, count);
    slice->repeats = repeats;
    problem_pass_on(&slice->problem, problem); // then they are only counted, as cut off
    check_slice(slice);
    bool settled = settle_slice(campaign, slice, &(backlog){0}, true, problem);
    for (size_t i = 0; i < campaign->buckets.findings.count; i++)
        credit_repeats(campaign, campaign->buckets.findings.items[i], repeats, count);
    free(repeats);
    return settled;
}

bool campaign_check(campaign *campaign, const abi_signature *signatures, size_t count,
                    problem *problem) {
    subject *subjects = allocate(count, sizeof *subjects);
    for (size_t i = 0; i < count; i++)
        subjects[i] = (subject){signatures[i], .shapes = ALL_SHAPES};
    bool checked = campaign_check_subjects(campaign, subjects, count, problem);
    free(subjects);
    return checked;
}

// ---- Fuzzing

// While one slice is triaged, which seldom needs every core, the next ones are checked.
enum { SLICES_AHEAD = 2 };

typedef struct {
    campaign *campaign;
    stream *stream;
    double started;        // by recurring_seconds()
    size_t taken, settled; // signatures
    slice *ahead[SLICES_AHEAD];
    size_t ahead_count;
    bool is_dry; // the stream has ended
} pipeline;

// A quarter of the signatures are called in one of the costlier shapes. The modulus is prime, so
// that every shard has them all.
static unsigned shape_of(uint64_t index) {
    uint64_t turn = index % 17;
    return BIT(turn < SHAPE_COUNT ? turn : SHAPE_GROUPED);
}

// A small signature mostly gets the first level, which is the quickest to compile. A tail call is
// made only by optimised code.
static unsigned levels_of(const harness *harness, const numbered_signature *next) {
    uint64_t count = strlen(harness_settings(harness)->levels), turn = next->number % 23;
    bool is_optimised = turn < 5 || (next->signature.relay.tail && turn % 2) ||
                        shape_of(next->number) == BIT(SHAPE_TAIL);
    if (!next->is_small || count == 1)
        return 0;
    return BIT(is_optimised ? 1 + next->number / 23 % (count - 1) : 0);
}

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
        add_subject(slice, next.signature, shape_of(next.number),
                    p->campaign->first_origin + next.number);
        unsigned levels = next.signature.relay.tail ? 0 : p->campaign->stream_levels;
        slice->subjects.items[slice->subjects.count - 1].levels =
            levels ? levels : levels_of(slice->harness, &next);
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
