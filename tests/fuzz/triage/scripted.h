// A harness whose toolchains have scripted faults, so that the real reducer and triage run with no
// compiler.
#pragma once

#include "fuzz/triage/triage.h"

typedef struct {
    // Whether a value of this type, by its number in this signature, goes wrong. If several
    // faults say so, the first of them for the earliest value is seen.
    bool (*strikes)(const abi_signature *signature, uint32_t value);
    failure shows; // without its toolchains, levels and value
    unsigned toolchains;
    bool names_no_value;
    size_t least_batch; // that it shows in
    unsigned shapes;    // likewise, or 0 for all
} scripted_fault;

typedef struct script {
    harness *harness;
    const scripted_fault *faults;
    size_t fault_count;
    abi_types *types;
    bucket_set buckets;
    reducer *reducer;
    size_t flaky;
    unsigned shapes; // in which script_check() runs the prototypes
} script;

// Each label is "FAMILY VERSION", with any selector after it. The list ends with NULL.
void script_open(script *script, const char *target, const char *const *labels);
void script_close(script *script);
// Adds the cases that could account for its faults. They must stay until the script is closed.
void script_know(script *script, const case_list *cases);
// Checks the prototypes in one batch, and queues their failures.
void script_add(script *script, triage *triage, const char *declarations);
// Likewise, and settles them.
void script_check(script *script, const char *declarations);
