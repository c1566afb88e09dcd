// Some faults show only when a signature is compiled with others, as in a large file.
#pragma once

#include "fuzz/triage/finding.h"

// The subjects of one batch.
typedef struct {
    subject *subjects;
    size_t count;
    outcome *again; // once they have been run a second time
} company;

// Takes the subjects of one file. If it lists what its fault must be compiled with, they get a
// batch of their own, since any other neighbour may end that fault.
void keep_with_company(subject *subjects, size_t count, const void *file);

company *company_new(const subject *subjects, size_t count);
void company_free(company *company);

// Whether subject `index` fails in the same way when its batch is run again.
bool fails_in_company(harness *harness, company *company, size_t index, const failure *failure,
                      problem *problem);
// For one that does. The confirmed case has as few of the others as halving leaves, and no
// toolchains if it fails no more.
bool confirm_in_company(harness *harness, const company *company, size_t index,
                        const failure *failure, confirmed_case *confirmed, problem *problem);
