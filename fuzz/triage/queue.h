// How failures join a triage's queue, and how they are counted when they leave it.
#pragma once

#include "fuzz/triage/triage.h"

// Queues each of the outcome's failures that has a toolchain of interest, with the rest of `next`.
void enqueue(triage *triage, pending_failure next, const outcome *outcome, unsigned of_interest);
// Keeps subjects that were compiled together, in case a failure needs its neighbours.
company *keep_batch(triage *triage, const subject *subjects, size_t count);
int by_place(const pending_failure *a, const pending_failure *b);
// The finding may show which of the pending failure's two toolchains is at fault.
void count_under(finding *finding, unsigned at_fault, const pending_failure *pending);
