// usage: measure_hidden CORPUS TARGET [GLOB]
// Takes each case file of the target out of the corpus, lets it arrive as a new fault, and prints
// whether the rest hide it. This is `check --known REST CASE`, but the known cases run only once.
// It exits with 1 if any is hidden.
#include "fuzz/triage/known.h"
#include "fuzz/triage/triage.h"
#include "xcompile/base/parallel.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    case_list cases;
    const char *glob;
    bool *is_done;
    size_t tried, hidden, unshown;
} trial_run;

typedef struct {
    bucket_set buckets;
    const case_list *cases;
    bool *tried;
} known_cases;

static bool is_wanted(const trial_run *run, size_t index, const abi_target *target) {
    const case_file *file = &run->cases.items[index];
    return !run->is_done[index] && file->target == target && !file->agrees &&
           fnmatch(run->glob, file->location, FNM_EXTMATCH) == 0;
}

static command failing_labels(const case_file *file) {
    command labels = {0};
    for (size_t i = 0; i < file->toolchains.count; i++)
        if (file->toolchains.items[i].kind == RECORD_FAILS && file->toolchains.items[i].label)
            command_add(&labels, file->toolchains.items[i].label);
    return labels;
}

static bool needs_same_harness(const case_file *a, const case_file *b) {
    command labels[] = {failing_labels(a), failing_labels(b)};
    char *texts[] = {command_text(&labels[0]), command_text(&labels[1])};
    bool is_same = a->strict == b->strict && strcmp(a->levels, b->levels) == 0 &&
                   strcmp(texts[0], texts[1]) == 0;
    for (size_t i = 0; i < 2; i++) {
        command_free(&labels[i]);
        free(texts[i]);
    }
    return is_same;
}

// ---- One case

// The known cases join as in a campaign, when a failure calls for them. Returns how many buckets
// they now have.
static size_t add_rest(triage *triage, known_cases *known, size_t added, const case_file *left_out,
                       problem *problem) {
    for (size_t i = 0; i < triage->queue.count; i++)
        add_known_findings(&known->buckets, known->cases, known->tried,
                           &triage->queue.items[i].failing, 1, problem);
    for (; added < known->buckets.all.count; added++) {
        const bucket *next = &known->buckets.all.items[added];
        if (strcmp(next->finding->known->location, left_out->location) != 0)
            PUSH(triage->buckets->all, *next);
    }
    return added;
}

// Returns how many of its failures there are.
static size_t queue_case(triage *triage, const case_file *file, size_t origin, problem *problem) {
    cdecl_header header = {0};
    case_prototypes(triage->types, file, &header, problem);
    subject *all = allocate(header.count, sizeof *all);
    outcome *seen = allocate(header.count, sizeof *seen);
    size_t *origins = allocate(header.count, sizeof *origins);
    for (size_t i = 0; i < header.count; i++) {
        all[i] = setting_of_case(file);
        all[i].signature = header.prototypes[i].signature;
        origins[i] = origin;
    }
    keep_with_company(all, header.count, file);
    harness_check(triage->buckets->harness, all, header.count, 1, seen, problem);
    for (size_t i = 0, size = 0; i < header.count; i += size) {
        size = next_batch_size(all + i, header.count - i, 1);
        triage_add(triage, all + i, seen + i, origins + i, size);
    }
    for (size_t i = 0; i < header.count; i++)
        outcome_free(&seen[i]);
    free(origins);
    free(seen);
    free(all);
    return triage->queue.count;
}

static void print_hidden(const bucket_set *known, const case_file *file, size_t origin) {
    printf("%s on %s is hidden by", file->path, abi_target_name(file->target));
    for (size_t i = 0; i < known->findings.count; i++) {
        const finding *each = known->findings.items[i];
        if (each->origins.count && each->origins.items[each->origins.count - 1] == origin)
            printf(" %s", basename(each->known->path));
    }
    printf(file->form ? " (in form %u)\n" : "\n", file->form);
}

static void leave_out(trial_run *run, size_t index, known_cases *known, reducer *reducer,
                      problem *problem) {
    const case_file *file = &run->cases.items[index];
    harness *harness = known->buckets.harness;
    bucket_set rest = {.harness = harness, .types = harness_new_types(harness)};
    triage triage = {.buckets = &rest, .reducer = reducer, .types = rest.types};
    bool fails = queue_case(&triage, file, index, problem) > 0;
    for (size_t added = 0; !is_settled(&triage) && !rest.findings.count && !problem->status;) {
        added = add_rest(&triage, known, added, file, problem);
        triage_step(&triage, problem);
    }
    if (!fails)
        printf("%s on %s does not fail\n", file->path, abi_target_name(file->target));
    else if (!rest.findings.count)
        print_hidden(&known->buckets, file, index);
    run->tried += fails;
    run->unshown += !fails;
    run->hidden += fails && !rest.findings.count;
    triage_free(&triage);
    bucket_set_free(&rest);
}

// ---- The cases that share a harness

static void try_group(trial_run *run, size_t first, problem *problem) {
    const case_file *file = &run->cases.items[first];
    command labels = failing_labels(file);
    harness_options options = {file->target, file->strict, (const char *const *)labels.words,
                               .levels = *file->levels ? file->levels : DEFAULT_LEVELS,
                               .jobs = available_cores()};
    struct problem absent = {0};
    harness *harness = harness_open(&options, &absent);
    known_cases known = {{.harness = harness, .types = new_types(file->target, file->strict)},
                         &run->cases,
                         allocate(run->cases.count, sizeof(bool))};
    reducer *reducer = reducer_new(harness);
    for (size_t i = first; i < run->cases.count && !problem->status; i++) {
        if (!is_wanted(run, i, file->target) || !needs_same_harness(file, &run->cases.items[i]))
            continue;
        run->is_done[i] = true;
        run->unshown += !harness;
        if (harness)
            leave_out(run, i, &known, reducer, problem);
        else
            printf("%s is not tried: %s\n", run->cases.items[i].path, absent.message);
    }
    problem_clear(&absent);
    reducer_free(reducer);
    bucket_set_free(&known.buckets);
    free(known.tried);
    harness_close(harness);
    command_free(&labels);
}

int main(int argc, char **argv) {
    const abi_target *target = argc > 2 ? abi_target_find(argv[2]) : NULL;
    trial_run run = {.glob = argc > 3 ? argv[3] : "*"};
    problem problem = {0};
    if (!target)
        fail(&problem, EXIT_BAD_INPUT, "usage: measure_hidden CORPUS TARGET [GLOB]");
    else
        case_list_add(&run.cases, argv[1], &problem);
    setlinebuf(stdout);
    run.is_done = allocate(run.cases.count, sizeof *run.is_done);
    for (size_t i = 0; i < run.cases.count && !problem.status; i++)
        if (is_wanted(&run, i, target))
            try_group(&run, i, &problem);
    if (problem.status)
        fprintf(stderr, "%s\n", problem.message);
    else
        printf("%s: %zu of %zu hidden; %zu not tried\n", argv[2], run.hidden, run.tried,
               run.unshown);
    free(problem.message);
    free(run.is_done);
    case_list_free(&run.cases);
    return problem.status ? problem.status : run.hidden > 0;
}
