// The findings of one run on one target, known ones included, and how to know each again.
#pragma once

#include "fuzz/triage/finding.h"

// One form of a finding: what the compiler does, and what sets that off.
typedef struct {
    failing_case sample;
    trigger trigger;
    finding *finding;
    unsigned at_fault; // of the sample's toolchains. A disagreement may have turned out to be one's
    size_t rechecks;   // how many failures it has sent to be run again without the trigger
} bucket;

typedef struct bucket_set {
    harness *harness;
    abi_types *types; // of the signatures
    LIST(finding *) findings;
    LIST(bucket) all;

    // If set, these are told when a finding that is not known is added, and when one turns out to
    // be part of another.
    bool (*on_found)(void *context, const finding *finding, problem *problem);
    void (*on_withdrawn)(void *context, const finding *finding);
    void *context;
} bucket_set;

void bucket_set_free(bucket_set *buckets);

// Of the buckets with the failing case's fingerprint and a trigger that it has, the one that needs
// the most features; or NULL. It is valid until one is added.
const bucket *find_bucket(const bucket_set *buckets, const failing_case *failing);
// Whether a bucket made of `sample` would have the failure's fingerprint and trigger.
bool would_hold(const bucket_set *buckets, const failing_case *sample, const failing_case *failing);
// Learns a form of the finding from a reduced case.
bucket *add_bucket(bucket_set *buckets, finding *finding, const failing_case *reduced);
// Takes a reduced confirmed case, and returns its finding: one that is there already, or a new one.
finding *add_finding(bucket_set *buckets, confirmed_case *confirmed, problem *problem);

void note_occurrence(finding *finding, size_t origin, const failure *failure);
size_t count_new_findings(const bucket_set *buckets);
