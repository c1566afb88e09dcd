// Runs a failure that matches a bucket again without the trigger, in case it hides another.
#pragma once

#include "fuzz/triage/triage.h"

// Queues that run, or counts the failure in the bucket at once if it would show nothing.
void plan_recheck(triage *triage, const pending_failure *pending, const bucket *bucket);
// Counts each failure that has gone, and queues whatever still fails.
void run_rechecks(triage *triage, problem *problem);
