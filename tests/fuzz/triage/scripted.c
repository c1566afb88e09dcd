#include "scripted.h"

#include "fuzz/triage/known.h"
#include "harness/private.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

static const script *running;

static bool find_fault(const subject *subject, size_t toolchain, size_t batch, failure *found) {
    for (uint32_t value = 0; value <= subject->signature.arg_count; value++) {
        for (size_t i = 0; i < running->fault_count; i++) {
            const scripted_fault *fault = &running->faults[i];
            if (!(fault->toolchains & BIT(toolchain)) || batch < fault->least_batch ||
                (fault->shapes && !(fault->shapes & subject->shapes)) ||
                !fault->strikes(&subject->signature, value))
                continue;
            *found = fault->shows;
            found->toolchains = BIT(toolchain);
            found->levels = BIT(0);
            found->shapes = fault->shapes & subject->shapes;
            found->value = fault->names_no_value ? NO_VALUE : value;
            return true;
        }
    }
    return false;
}

// A disagreement is scripted for the toolchain that moves, and is with the first.
static void add_failures(const subject *subject, size_t batch, outcome *outcome) {
    for (size_t t = 0; t < running->harness->count; t++) {
        failure found;
        if (!(outcome->ran & BIT(t)) || !find_fault(subject, t, batch, &found))
            continue;
        if (found.verdict == VERDICT_UNSPECIFIED) {
            found.fingerprint.movers = BIT(t);
            found.toolchains |= BIT(0);
        }
        if (!(found.toolchains & ~outcome->ran))
            outcome_add_failure(outcome, found);
    }
}

static bool follow_script(harness *harness, const subject *subjects, size_t count,
                          size_t batch_size, outcome *outcomes, problem *problem) {
    (void)problem;
    for (size_t i = 0; i < count; i++) {
        unsigned all = BIT(harness->count) - 1;
        outcomes[i].ran = subjects[i].toolchains ? subjects[i].toolchains : all;
        if (!subjects[i].control)
            add_failures(&subjects[i], count < batch_size ? count : batch_size, &outcomes[i]);
    }
    return true;
}

void script_open(script *script, const char *target, const char *const *labels) {
    harness *made = allocate(1, sizeof *made);
    made->options = (harness_options){abi_target_find(target), .levels = "0", .jobs = 1};
    made->check = follow_script;
    for (; *labels; labels++) {
        toolchain *next = &made->tested[made->count++].toolchain;
        const char *version = strchr(*labels, ' ') + 1;
        next->label = copy_text(*labels);
        next->cc = copy_text(*labels);
        next->family = **labels == 'g' ? "gcc" : "clang";
        next->version = format_text("%.*s", (int)strcspn(version, ":"), version);
        next->flags = copy_text("");
        next->selector = selector_in(*labels);
    }
    *script = (struct script){.harness = made,
                              .types = harness_new_types(made),
                              .buckets = {.harness = made, .types = harness_new_types(made)},
                              .reducer = reducer_new(made),
                              .shapes = ALL_SHAPES};
    running = script;
}

void script_close(script *script) {
    reducer_free(script->reducer);
    bucket_set_free(&script->buckets);
    abi_types_free(script->types);
    harness_close(script->harness);
}

void script_know(script *script, const case_list *cases) {
    problem problem = {0};
    bool *tried = allocate(cases->count, sizeof *tried);
    for (size_t i = 0; i < script->fault_count; i++) {
        failing_case seen = {.failure = script->faults[i].shows};
        assert_true(add_known_findings(&script->buckets, cases, tried, &seen, 1, &problem));
    }
    free(tried);
}

void script_add(script *script, triage *triage, const char *declarations) {
    problem problem = {0};
    cdecl_header header;
    cdecl_source source = {.path = "test.h", .text = declarations};
    assert_true(read_prototypes(script->types, source, &header, &problem));
    subject *subjects = allocate(header.count, sizeof *subjects);
    outcome *outcomes = allocate(header.count, sizeof *outcomes);
    size_t *origins = allocate(header.count, sizeof *origins);
    for (size_t i = 0; i < header.count; i++) {
        subjects[i] = (subject){header.prototypes[i].signature, .shapes = script->shapes};
        origins[i] = i;
    }
    harness_check(script->harness, subjects, header.count, BATCH_SIZE, outcomes, &problem);
    triage_add(triage, subjects, outcomes, origins, header.count);
    for (size_t i = 0; i < header.count; i++)
        outcome_free(&outcomes[i]);
    free(origins);
    free(outcomes);
    free(subjects);
}

void script_check(script *script, const char *declarations) {
    triage triage = {&script->buckets, script->reducer, .types = script->types};
    script_add(script, &triage, declarations);
    while (!is_settled(&triage))
        assert_true(triage_step(&triage, &(problem){0}));
    script->flaky += triage.flaky.count;
    triage_free(&triage);
}
