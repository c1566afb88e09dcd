// Chooses each test's trials, and writes them in the form of runtime/plan.h.
#pragma once

#include "harness/batch.h"

// One toolchain's trials of one test.
typedef struct {
    test *test;
    size_t first_trial, trial_count;
    size_t start; // in the plan's bytes
} planned_job;

typedef struct {
    char *name;
    bool is_data;
} symbol;

typedef struct plan {
    text_buffer bytes;
    LIST(symbol) symbols; // the entries of abifuzz_symbols; the makers come first
    LIST(planned_job) jobs;
} plan;

void make_plan(plan *plan, batch *batch);
void plan_free(plan *plan);

// One round of a trial's answer. What the kind of trial lacks is NULL.
typedef struct {
    uint32_t how, calls;
    const uint8_t *returned, *recorded, *referenced;
    const uint8_t *io, *got; // the whole io area, and its part from `got_offset`
} answer;

size_t answer_size(const machine *machine, const test *test, const trial *trial);
answer read_answer(const machine *machine, const test *test, const trial *trial, uint32_t round);

// Whether a caller's answer has what this argument's address points at.
static inline bool is_followed(const abi_value *value) {
    return value->by_reference && !value->unspecified;
}
