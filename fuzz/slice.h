// What campaign.c offers to pipeline.c.
#pragma once

#include "fuzz/campaign.h"
#include "xcompile/base/parallel.h"

// Failures are triaged a wave at a time, whatever the number of jobs, so that the findings of a run
// with a count are always the same.
enum { WAVE = 4 * BATCH_SIZE };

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

// Failures that wait for those of a later wave, and the types that they are made of.
typedef struct backlog {
    triage triage;
    LIST(abi_types *) types;
    size_t waves;
} backlog;

slice *slice_new(const campaign *campaign, size_t batch_size);
void slice_free(slice *slice);
void add_subject(slice *slice, subject subject, size_t origin);
void check_slice(void *context); // the slice, from any thread
// Counts and triages the outcomes of a slice that has been checked, and frees it.
bool settle_slice(campaign *campaign, slice *slice, backlog *backlog, bool is_last,
                  problem *problem);
// Triages what the harness found when it opened.
bool check_under_pressure(campaign *campaign, problem *problem);
