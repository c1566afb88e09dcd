// Runs candidates together, and remembers their outcomes.
#pragma once

#include "harness/harness.h"

// One candidate under one set of toolchains, levels and shapes.
typedef struct {
    char *key;
    enum { UNTRIED, ASKED_FOR, HAS_RUN } state;
    outcome outcome;
} attempt;

typedef struct {
    subject subject;
    attempt *attempt;
    size_t number; // in the order of asking
} pending_attempt;

typedef struct {
    harness *harness;
    void *tree; // for tsearch()
    size_t count;
    LIST(pending_attempt) requests;
} attempt_set;

// `subject` gives the setting. The attempt is valid until all are forgotten.
attempt *attempt_for(attempt_set *set, subject subject, const abi_signature *signature);
// Likewise, and queues the signature unless it has been tried.
const attempt *request(attempt_set *set, subject subject, const abi_signature *signature);
bool run_requests(attempt_set *set, problem *problem);
void drop_requests(attempt_set *set);
void forget_attempts(attempt_set *set);
