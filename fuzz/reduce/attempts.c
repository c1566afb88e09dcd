#include "fuzz/reduce/attempts.h"

#include "cdecl/print.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum { CANDIDATES_IN_BATCH = 192 };

static int compare_attempts(const void *a, const void *b) {
    return strcmp(((const attempt *)a)->key, ((const attempt *)b)->key);
}

static void free_attempt(void *node) {
    attempt *done = node;
    outcome_free(&done->outcome);
    free(done->key);
    free(done);
}

void forget_attempts(attempt_set *set) {
    tdestroy(set->tree, free_attempt);
    set->tree = NULL;
    set->count = 0;
}

void drop_requests(attempt_set *set) {
    for (size_t i = 0; i < set->requests.count; i++)
        set->requests.items[i].attempt->state = UNTRIED;
    free(set->requests.items);
    memset(&set->requests, 0, sizeof set->requests);
}

attempt *attempt_for(attempt_set *set, subject subject, const abi_signature *signature) {
    subject.signature = *signature;
    char *text = cdecl_signature_text(&subject.signature, NAMES_CANONICAL);
    attempt *wanted = allocate(1, sizeof *wanted);
    wanted->key = format_text("%x %x %x %d %s", subject.toolchains, subject.levels, subject.shapes,
                              subject.compile_group != 0, text);
    free(text);
    attempt **found = (attempt **)tsearch(wanted, &set->tree, compare_attempts);
    if (!found)
        out_of_memory();
    if (*found != wanted)
        free_attempt(wanted);
    else
        set->count++;
    return *found;
}

const attempt *request(attempt_set *set, subject subject, const abi_signature *signature) {
    attempt *wanted = attempt_for(set, subject, signature);
    subject.signature = *signature;
    pending_attempt made = {subject, wanted, set->requests.count};
    if (wanted->state == UNTRIED) {
        PUSH(set->requests, made);
        wanted->state = ASKED_FOR;
    }
    return wanted;
}

// A batch takes a compile for each toolchain and level that any of its subjects has.
static int by_setting(const void *a, const void *b, void *harness) {
    const pending_attempt *x = a, *y = b;
    const uint64_t keys[][2] = {{x->subject.compile_group, y->subject.compile_group},
                                {batch_key(harness, &x->subject), batch_key(harness, &y->subject)},
                                {x->number, y->number}};
    size_t key = 0;
    while (key + 1 < COUNT_OF(keys) && keys[key][0] == keys[key][1])
        key++;
    return (keys[key][0] > keys[key][1]) - (keys[key][0] < keys[key][1]);
}

bool run_requests(attempt_set *set, problem *problem) {
    size_t count = set->requests.count;
    subject *subjects = allocate(count, sizeof *subjects);
    outcome *outcomes = allocate(count, sizeof *outcomes);
    qsort_r(set->requests.items, count, sizeof *set->requests.items, by_setting, set->harness);
    for (size_t i = 0; i < count; i++)
        subjects[i] = set->requests.items[i].subject;
    bool ran = harness_check(set->harness, subjects, count, CANDIDATES_IN_BATCH, outcomes, problem);
    for (size_t i = 0; i < count; i++) {
        attempt *done = set->requests.items[i].attempt;
        outcome_free(&done->outcome);
        done->outcome = outcomes[i];
        bool is_wanted_yet = subjects[i].compile_group && outcomes[i].is_untried;
        done->state = is_wanted_yet && !outcomes[i].failure_count ? UNTRIED : HAS_RUN;
    }
    set->requests.count = 0;
    free(outcomes);
    free(subjects);
    return ran;
}
