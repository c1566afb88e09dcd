#include "fuzz/campaign.h"

#include "cdecl/print.h"
#include "fuzz/slice.h"
#include "fuzz/triage/known.h"
#include "lowering/type.h"

#include <stdlib.h>

enum { WAVES_TOGETHER = 4, CHECKED_IN_BATCH = 32 };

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

slice *slice_new(const campaign *campaign, size_t batch_size) {
    slice *made = allocate(1, sizeof *made);
    made->harness = campaign->buckets.harness;
    made->types = harness_new_types(made->harness);
    made->batch_size = batch_size;
    return made;
}

void add_subject(slice *slice, subject subject, size_t origin) {
    PUSH(slice->subjects, subject);
    PUSH(slice->origins, origin);
}

void check_slice(void *context) {
    slice *slice = context;
    slice->outcomes = allocate(slice->subjects.count, sizeof *slice->outcomes);
    harness_check(slice->harness, slice->subjects.items, slice->subjects.count, slice->batch_size,
                  slice->outcomes, &slice->problem);
}

void slice_free(slice *slice) {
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

bool settle_slice(campaign *campaign, slice *slice, backlog *backlog, bool is_last,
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
    for (size_t i = 0; i < count;) {
        triage *triage = &backlog->triage;
        triage->buckets = &campaign->buckets;
        triage->reducer = campaign->reducer;
        triage->types = slice->types;
        for (size_t end = i + WAVE, size = 0; i < count && i < end; i += size) {
            size = next_batch_size(subjects + i, count - i, slice->batch_size);
            triage_add(triage, subjects + i, slice->outcomes + i, slice->origins.items + i, size);
        }
        settle_wave(campaign, backlog, is_last && i == count, problem);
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

bool check_under_pressure(campaign *campaign, problem *problem) {
    if (!harness_has_register_fault(campaign->buckets.harness))
        return true;
    slice *slice = slice_new(campaign, 1);
    add_subject(slice, (subject){pressure_signature(slice->types), .shapes = BIT(SHAPE_GROUPED)},
                ORIGIN_PRESSURE);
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
        char *key = format_text("%x %x %p %s", subjects[i].shapes, subjects[i].toolchains,
                                subjects[i].own_batch, text);
        size_t *link = (size_t *)cdecl_table_get_text(&last, key);
        if (link)
            *link = i;
        else
            add_subject(slice, subjects[i], campaign->first_origin + i);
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

bool campaign_check(campaign *campaign, const subject *subjects, size_t count, problem *problem) {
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
