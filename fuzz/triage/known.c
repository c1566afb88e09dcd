#include "fuzz/triage/known.h"

#include "fuzz/triage/company.h"
#include "fuzz/triage/versions.h"
#include "harness/judge/fingerprint.h"

#include <stdlib.h>
#include <string.h>

enum { CASES_IN_BATCH = 64 };

// The prototypes that have yet to show their fault.
typedef struct {
    LIST(subject) subjects;
    LIST(const case_file *) files; // of each subject
} waiting;

// ---- Which cases, and with which toolchains

static bool has_family(const harness *harness, unsigned toolchains, const char *family) {
    for (size_t t = 0; t < harness_toolchain_count(harness); t++)
        if (toolchains & BIT(t) && strcmp(harness_toolchain(harness, t)->family, family) == 0)
            return true;
    return false;
}

// A case that blames no one is about its families together.
static unsigned toolchains_spoken_for(const harness *harness, const case_file *file) {
    unsigned toolchains = 0;
    for (size_t t = 0; t < harness_toolchain_count(harness); t++)
        toolchains |= speaks_for(file, harness_toolchain(harness, t)) ? BIT(t) : 0;
    for (size_t i = 0; file->verdict == VERDICT_MODEL_SUSPECT && i < file->toolchains.count; i++)
        if (file->toolchains.items[i].kind == RECORD_FAILS &&
            !has_family(harness, toolchains, file->toolchains.items[i].family))
            return 0;
    return toolchains;
}

// A case that crashes or hangs a compiler is slow, so it waits for a crash that it records. A
// failure that is not reduced yet may turn out to have another fingerprint.
static bool is_wanted(const case_file *file, const failing_case *failures, size_t count) {
    for (size_t i = 0; file->verdict != VERDICT_DIFFERENT_TYPES && i < count; i++) {
        const failure *failure = &failures[i].failure;
        if (fails_as_recorded(file, failure) ||
            !(failures[i].is_minimal || file->verdict == VERDICT_COMPILER_CRASH ||
              failure->verdict == VERDICT_COMPILER_CRASH))
            return true;
    }
    return false;
}

static bool add_case(bucket_set *buckets, waiting *waiting, const case_file *file,
                     problem *problem) {
    unsigned toolchains = toolchains_spoken_for(buckets->harness, file);
    cdecl_header header = {0};
    if (toolchains && !case_prototypes(buckets->types, file, &header, problem))
        return false;
    for (size_t i = 0; i < header.count; i++) {
        subject next = setting_of_case(file);
        next.signature = header.prototypes[i].signature;
        next.toolchains = toolchains;
        PUSH(waiting->subjects, next);
        PUSH(waiting->files, file);
    }
    if (header.count)
        keep_with_company(&waiting->subjects.items[waiting->subjects.count - header.count],
                          header.count, file);
    return true;
}

// ---- Running them

static finding *finding_for(bucket_set *buckets, const case_file *file,
                            const failing_case *failing) {
    for (size_t i = 0; i < buckets->findings.count; i++) {
        const case_file *other = buckets->findings.items[i]->known;
        if (other && strcmp(other->location, file->location) == 0)
            return buckets->findings.items[i];
    }
    finding *made = allocate(1, sizeof *made);
    made->known = file;
    made->smallest.failing = *failing;
    name_finding(made, buckets->harness, buckets->types);
    if (file->id)
        snprintf(made->id, sizeof made->id, "%s", file->id);
    PUSH(buckets->findings, made);
    return made;
}

// A grouped caller may pass where another shape fails, as when GlobalISel gives up on the group.
static bool is_whole_fault(const case_file *file, const failure *failure) {
    char *text = fingerprint_text(failure);
    bool is_whole =
        !file->fingerprints.count || is_among(text, (const char *const *)file->fingerprints.words);
    free(text);
    return is_whole;
}

// Returns the toolchains in which the prototype has shown its whole fault.
static unsigned add_buckets(bucket_set *buckets, const case_file *file, const subject *subject,
                            const outcome *outcome) {
    unsigned shown = 0;
    for (size_t i = 0; i < outcome->failure_count; i++) {
        failing_case failing = {subject->signature, .failure = outcome->failures[i]};
        if (!fails_as_recorded(file, &failing.failure))
            continue;
        add_bucket(buckets, finding_for(buckets, file, &failing), &failing);
        shown |= is_whole_fault(file, &failing.failure) ? failing.failure.toolchains : 0;
    }
    return shown;
}

// Each prototype is run at each level by itself, since one fault can look different at each; or
// else `at_once`. `shapes` is for the cases that name none. What has yet to show its fault in some
// toolchain is left waiting.
static bool run_waiting(bucket_set *buckets, waiting *waiting, unsigned shapes, bool at_once,
                        size_t batch_size, problem *problem) {
    size_t runs = at_once ? 1 : strlen(harness_settings(buckets->harness)->levels);
    size_t count = waiting->subjects.count * runs, left = 0;
    subject *subjects = allocate(count, sizeof *subjects);
    outcome *outcomes = allocate(count, sizeof *outcomes);
    for (size_t i = 0; i < count; i++) {
        subjects[i] = waiting->subjects.items[i / runs];
        subjects[i].shapes = subjects[i].shapes == ALL_SHAPES ? shapes : subjects[i].shapes;
        subjects[i].levels = at_once ? 0 : BIT(i % runs);
    }
    bool ran = harness_check(buckets->harness, subjects, count, batch_size, outcomes, problem);
    for (size_t i = 0; i < waiting->subjects.count; i++) {
        const case_file *file = waiting->files.items[i];
        subject again = waiting->subjects.items[i];
        unsigned unshown = again.toolchains;
        for (outcome *each = &outcomes[i * runs]; each < &outcomes[(i + 1) * runs]; each++) {
            unshown &= ~add_buckets(buckets, file, &again, each);
            outcome_free(each);
        }
        again.toolchains = blames_toolchains(file->verdict) ? unshown : again.toolchains;
        waiting->files.items[left] = file;
        waiting->subjects.items[left] = again;
        left += unshown != 0;
    }
    waiting->subjects.count = waiting->files.count = left;
    free(outcomes);
    free(subjects);
    return ran;
}

// A crash would lose its whole batch, so those cases are compiled one by one.
bool add_known_findings(bucket_set *buckets, const case_list *cases, bool *tried,
                        const failing_case *failures, size_t count, problem *problem) {
    for (int crashes = 0; crashes <= 1 && !problem->status; crashes++) {
        waiting waiting = {0};
        for (size_t i = 0; !problem->status && i < cases->count; i++) {
            const case_file *file = &cases->items[i];
            if (tried[i] || file->target != harness_settings(buckets->harness)->target ||
                (file->verdict == VERDICT_COMPILER_CRASH) != crashes ||
                !is_wanted(file, failures, count))
                continue;
            tried[i] = true;
            add_case(buckets, &waiting, file, problem);
        }
        size_t batch_size = crashes ? 1 : CASES_IN_BATCH;
        if (waiting.subjects.count && !problem->status &&
            run_waiting(buckets, &waiting, BIT(SHAPE_GROUPED), false, batch_size, problem))
            run_waiting(buckets, &waiting, ALL_SHAPES, true, batch_size, problem);
        free(waiting.subjects.items);
        free((void *)waiting.files.items);
    }
    return !problem->status;
}
