#include "fuzz/known.h"

#include <stdlib.h>
#include <string.h>

enum { CASES_IN_BATCH = 32 };

typedef struct {
    LIST(subject) subjects;
    LIST(const case_file *) files; // of each subject
    const catalogue *of_interest;
    size_t batch_size;
    unsigned first_levels;
} pending;

// A case speaks for each family that it records as failing. Within one, the nearest version at or
// below this one decides, so a fix holds for later versions, and a relapse is news.
static bool speaks_for(const case_file *file, const toolchain *toolchain) {
    const toolchain_record *nearest = NULL;
    bool family_fails = false;
    for (size_t i = 0; i < file->toolchains.count; i++) {
        const toolchain_record *record = &file->toolchains.items[i];
        if (record->kind == RECORD_PASSES || strcmp(record->family, toolchain->family) != 0)
            continue;
        family_fails |= record->kind == RECORD_FAILS;
        int order = nearest ? strverscmp(record->version, nearest->version) : 1;
        if (strverscmp(record->version, toolchain->version) <= 0 &&
            (order > 0 || (order == 0 && record->kind == RECORD_FIXED)))
            nearest = record;
    }
    return family_fails && !(nearest && nearest->kind == RECORD_FIXED);
}

static unsigned toolchains_spoken_for(const harness *harness, const case_file *file) {
    unsigned toolchains = 0;
    for (size_t t = 0; t < harness_toolchain_count(harness); t++)
        toolchains |= speaks_for(file, harness_toolchain(harness, t)) ? BIT(t) : 0;
    return toolchains;
}

// A trigger needs some of its case's exotic features, unless it is a gap in the specification.
static bool is_of_interest(const pending *pending, const case_file *file, feature_set exotic) {
    for (size_t i = 0; pending->of_interest && i < pending->of_interest->findings.count; i++) {
        const specimen *found = &pending->of_interest->findings.items[i]->smallest.specimen;
        if (fails_as_recorded(file, &found->failure) &&
            (!exotic || file->verdict == VERDICT_UNSPECIFIED ||
             exotic & abi_signature_features(&found->signature)))
            return true;
    }
    return !pending->of_interest;
}

static bool add_pending(catalogue *catalogue, pending *pending, const case_file *file,
                        problem *problem) {
    unsigned toolchains = toolchains_spoken_for(catalogue->harness, file);
    cdecl_header header = {0};
    if (file->target == harness_settings(catalogue->harness)->target && toolchains &&
        is_of_interest(pending, file, 0) &&
        !case_prototypes(catalogue->types, file, &header, problem))
        return false;
    for (size_t i = 0; i < header.count; i++) {
        feature_set features = abi_signature_features(&header.prototypes[i].signature);
        if (!is_of_interest(pending, file, features & FEATURES_EXOTIC))
            continue;
        PUSH(pending->subjects,
             (subject){header.prototypes[i].signature, .toolchains = toolchains,
                       .levels = pending->first_levels, .shapes = BIT(SHAPE_GROUPED)});
        PUSH(pending->files, file);
    }
    return true;
}

static finding *finding_for(catalogue *catalogue, const case_file *file, const specimen *specimen,
                            const trigger *trigger) {
    for (size_t i = 0; i < catalogue->findings.count; i++)
        if (catalogue->findings.items[i]->known == file)
            return catalogue->findings.items[i];
    finding *made = allocate(1, sizeof *made);
    made->known = file;
    made->smallest.specimen = *specimen;
    name_finding(made, catalogue->harness, trigger);
    if (file->id)
        snprintf(made->id, sizeof made->id, "%s", file->id);
    PUSH(catalogue->findings, made);
    return made;
}

// Returns the toolchains in which the prototype has shown its fault. A call that crashes in one
// shape may live to show more in another.
static unsigned add_causes(catalogue *catalogue, const case_file *file, const subject *subject,
                           const outcome *outcome) {
    unsigned shown = 0;
    for (size_t i = 0; i < outcome->failure_count; i++) {
        specimen specimen = {subject->signature, outcome->failures[i]};
        if (!fails_as_recorded(file, &specimen.failure))
            continue;
        trigger trigger = learn_trigger(catalogue->harness, catalogue->types, &specimen);
        finding *finding = finding_for(catalogue, file, &specimen, &trigger);
        PUSH(catalogue->causes, (cause){trigger, specimen.failure.toolchains, .finding = finding});
        shown |= specimen.failure.symptom == SYMPTOM_CRASH ? 0 : specimen.failure.toolchains;
    }
    return shown;
}

// What has yet to show its fault in some toolchain is left pending, to be tried in every shape and
// at every level.
static bool run_pending(catalogue *catalogue, pending *pending, problem *problem) {
    size_t count = pending->subjects.count, left = 0;
    outcome *outcomes = allocate(count, sizeof *outcomes);
    bool ran = harness_check(catalogue->harness, pending->subjects.items, count,
                             pending->batch_size, outcomes, problem);
    for (size_t i = 0; i < count; i++) {
        const case_file *file = pending->files.items[i];
        subject again = pending->subjects.items[i];
        unsigned unshown = again.toolchains & ~add_causes(catalogue, file, &again, &outcomes[i]);
        // A disagreement needs the others too.
        unsigned toolchains = blames_toolchains(file->verdict) ? unshown : again.toolchains;
        if (unshown) {
            pending->files.items[left] = file;
            pending->subjects.items[left++] =
                (subject){again.signature, .toolchains = toolchains, .shapes = ALL_SHAPES};
        }
        outcome_free(&outcomes[i]);
    }
    pending->subjects.count = pending->files.count = left;
    free(outcomes);
    return ran;
}

bool add_known_findings(catalogue *catalogue, const case_list *cases, bool crashes,
                        const struct catalogue *of_interest, problem *problem) {
    pending pending = {.of_interest = of_interest,
                       .batch_size = crashes ? 1 : CASES_IN_BATCH,
                       .first_levels = crashes ? BIT(0) : 0};
    bool added = true;
    for (size_t i = 0; added && i < cases->count; i++)
        if ((cases->items[i].verdict == VERDICT_COMPILER_CRASH) == crashes)
            added = add_pending(catalogue, &pending, &cases->items[i], problem);
    for (int call = 0; added && call < 2; call++)
        added = run_pending(catalogue, &pending, problem);
    free(pending.subjects.items);
    free((void *)pending.files.items);
    return added;
}
