#include "fuzz/triage/company.h"

#include "fuzz/triage/latent.h"

#include <stdlib.h>
#include <string.h>

void keep_with_company(subject *subjects, size_t count, const void *file) {
    bool has_company = false;
    for (size_t i = 0; i < count; i++)
        has_company |= is_company(&subjects[i].signature);
    for (size_t i = 0; has_company && i < count; i++)
        subjects[i].own_batch = file;
}

company *company_new(const subject *subjects, size_t count) {
    company *made = allocate(1, sizeof *made);
    made->subjects = allocate(count, sizeof *subjects);
    for (; made->count < count; made->count++)
        made->subjects[made->count] = subjects[made->count];
    return made;
}

static void free_outcomes(outcome *outcomes, size_t count) {
    for (size_t i = 0; outcomes && i < count; i++)
        outcome_free(&outcomes[i]);
    free(outcomes);
}

void company_free(company *company) {
    free_outcomes(company->again, company->count);
    free(company->subjects);
    free(company);
}

static outcome *run_together(harness *harness, const subject *subjects, size_t count,
                             problem *problem) {
    outcome *outcomes = allocate(count, sizeof *outcomes);
    harness_check(harness, subjects, count, BATCH_SIZE, outcomes, problem);
    return outcomes;
}

bool fails_in_company(harness *harness, company *company, size_t index, const failure *failure,
                      problem *problem) {
    if (!company->again)
        company->again = run_together(harness, company->subjects, company->count, problem);
    return find_same_fault(&company->again[index], failure) != NULL;
}

// The subjects from `first` up to `end`, and subject `index` in any case.
typedef struct {
    size_t first, end, index;
    unsigned toolchains; // 0 means each subject's own, with a table for subject `index`
} selection;

// Returns the outcome of subject `index`.
static outcome run_selection(harness *harness, const company *company, selection chosen,
                             problem *problem) {
    LIST(subject) subjects = {0};
    size_t own = 0;
    for (size_t i = 0; i < company->count; i++) {
        own = i == chosen.index ? subjects.count : own;
        subject next = company->subjects[i];
        next.tabulate = i == chosen.index && !chosen.toolchains;
        next.toolchains = next.toolchains ? next.toolchains : chosen.toolchains;
        if (i == chosen.index || (i >= chosen.first && i < chosen.end))
            PUSH(subjects, next);
    }
    outcome *outcomes = run_together(harness, subjects.items, subjects.count, problem);
    outcome kept = outcomes[own];
    outcomes[own] = (outcome){0};
    free_outcomes(outcomes, subjects.count);
    free(subjects.items);
    return kept;
}

static bool fails_in(harness *harness, const company *company, selection chosen,
                     const failure *failure, problem *problem) {
    outcome seen = run_selection(harness, company, chosen, problem);
    bool fails = find_same_fault(&seen, failure) != NULL;
    outcome_free(&seen);
    return fails;
}

bool confirm_in_company(harness *harness, const company *company, size_t index,
                        const failure *failure, confirmed_case *confirmed, problem *problem) {
    *confirmed =
        (struct confirmed_case){.failing = {company->subjects[index].signature, *failure, false}};
    selection chosen = {0, company->count, index, failure->toolchains};
    for (bool shrinks = true; shrinks && chosen.end - chosen.first > 1;) {
        size_t middle = (chosen.first + chosen.end) / 2;
        selection halves[] = {chosen, chosen};
        halves[0].end = halves[1].first = middle;
        shrinks = false;
        for (size_t i = 0; i < COUNT_OF(halves) && !shrinks; i++) {
            shrinks = fails_in(harness, company, halves[i], failure, problem);
            chosen = shrinks ? halves[i] : chosen;
        }
    }
    chosen.toolchains = 0;
    confirmed->outcome = run_selection(harness, company, chosen, problem);
    for (size_t i = chosen.first; i < chosen.end; i++)
        if (i != index)
            PUSH(confirmed->others, company->subjects[i].signature);
    if (index > chosen.first)
        confirmed->others_before = (index < chosen.end ? index : chosen.end) - chosen.first;
    settle_confirmed_case(harness, confirmed);
    find_latent_flags(harness, confirmed, 1);
    return !problem->status;
}
