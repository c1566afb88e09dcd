// The commands that run the user's own prototypes: check and reduce.
#include "cli/commands/commands.h"
#include "cli/commands/input.h"
#include "cli/commands/run.h"
#include "cli/header/finding.h"
#include "cli/header/taken.h"
#include "cli/text/progress.h"
#include "fuzz/cases/trust.h"
#include "fuzz/triage/known.h"

#include <stdlib.h>

// One target's run. The user's prototypes are reduced whatever the bundled corpus holds, and the
// findings are looked up in it afterwards.
typedef struct {
    run *run;
    input input;
    campaign campaign;
    ledger ledger;
    entry_list entries;
    json_t *taken; // see taken.h
    double started;
} checking;

static void run_prototypes(checking *c, problem *problem) {
    const subject_list *list = &c->input.to_check;
    ledger_follow(&c->ledger, &c->campaign, list->prototypes.items);
    c->ledger.subjects = list->subjects.items;
    for (size_t i = 0; i < list->skipped.count; i++)
        ledger_enter_unread(&c->ledger, &list->skipped.items[i]);
    progress *progress = progress_start(&c->campaign, list->subjects.count);
    campaign_check(&c->campaign, list->subjects.items, list->subjects.count, problem);
    progress_stop(progress);
}

static bool is_own(const run *run, const case_file *file) {
    return file && file < run->own.items + run->own.count;
}

// The case that accounts for one form of a finding in each toolchain that shows it, or NULL.
static const case_file *case_for(const bucket_set *known, failing_case form) {
    const bucket *found = NULL;
    unsigned movers = form.failure.fingerprint.movers, others = form.failure.toolchains & ~movers;
    for (unsigned pair = 0; pair < MAX_TOOLCHAINS * MAX_TOOLCHAINS; pair++) {
        unsigned one = others & BIT(pair / MAX_TOOLCHAINS), mover = BIT(pair % MAX_TOOLCHAINS);
        if (!one || !(mover & (movers ? movers : one)))
            continue;
        form.failure.toolchains = one | mover;
        form.failure.fingerprint.movers = mover & movers;
        found = find_bucket(known, &form);
        if (!found)
            return NULL;
    }
    return found ? found->finding->known : NULL;
}

static const case_file *look_up(const bucket_set *known, const bucket_set *found,
                                const finding *finding) {
    const case_file *file = finding->known;
    for (size_t i = 0; !file && i < found->all.count; i++)
        if (found->all.items[i].finding == finding)
            file = case_for(known, found->all.items[i].sample);
    return file;
}

static void add_known_for_new(checking *c, bucket_set *known, problem *problem) {
    const bucket_set *found = &c->campaign.buckets;
    failing_case_list forms = {0};
    for (size_t i = 0; i < found->all.count; i++) {
        const bucket *each = &found->all.items[i];
        if (!each->finding->known)
            PUSH(forms, (failing_case){each->sample.signature, each->sample.failure, true});
    }
    bool *tried = allocate(c->run->known.count, sizeof *tried);
    add_known_findings(known, &c->run->known, tried, forms.items, forms.count, problem);
    free(tried);
    free(forms.items);
}

static void list_entries(checking *c, problem *problem) {
    const bucket_set *found = &c->campaign.buckets;
    bucket_set known = {.harness = found->harness, .types = harness_new_types(found->harness)};
    add_known_for_new(c, &known, problem);
    for (size_t i = 0; i < found->findings.count; i++) {
        const finding *finding = found->findings.items[i];
        const case_file *file = look_up(&known, found, finding);
        if (finding->origins.count)
            PUSH(c->entries, (entry){finding, file, is_own(c->run, file),
                                     .folder = results_path(&c->run->results, finding)});
    }
    bucket_set_free(&known);
}

// A prototype's table shows only its first fault, so a second cause is shown by its smallest case.
static void show_own_prototype(const checking *c, entry *entry, confirmed_case *own,
                               problem *problem) {
    const finding *finding = entry->finding;
    size_t origin = finding->origins.items[0];
    bool is_told_alike = !finding->first_seen.fingerprint.movers ==
                         !finding->smallest.failing.failure.fingerprint.movers;
    if (entry->accepted || !is_told_alike || origin == ORIGIN_PRESSURE || problem->status ||
        !c->run->summary.text)
        return;
    failing_case first = {c->input.to_check.prototypes.items[origin].signature,
                          .failure = finding->first_seen};
    if (confirm_cases(c->campaign.buckets.harness, &first, 1, own, problem) &&
        own->failing.failure.toolchains && own->failing.failure.value == first.failure.value)
        entry->shown = own;
}

static void sum_up(checking *c, bool save, problem *problem) {
    bool finished = end_campaign(problem);
    complete_reports(&c->run->results, problem);
    if (save)
        save_leftovers(&c->run->results, &c->campaign, problem);
    report_differences(&c->run->summary, c->campaign.buckets.harness, c->input.types,
                       &c->input.differences, &c->run->own, save ? c->run->results.folder : NULL,
                       problem);
    summary_add(&c->run->summary, &c->campaign, &c->ledger, &c->entries, seconds_now() - c->started,
                finished);
    json_t *targets = json_object_get(c->run->summary.json, "targets");
    json_object_set(json_array_get(targets, json_array_size(targets) - 1), "taken", c->taken);
}

static void report_check(checking *c, problem *problem) {
    confirmed_case *own = allocate(c->entries.count, sizeof *own);
    for (size_t i = 0; i < c->entries.count; i++)
        show_own_prototype(c, &c->entries.items[i], &own[i], problem);
    sum_up(c, true, problem);
    for (size_t i = 0; i < c->entries.count; i++)
        confirmed_case_free(&own[i]);
    free(own);
}

// Standard output gets one case, which is a new one if there is any. The summary shows them all.
static void report_reduce(checking *c, problem *problem) {
    const entry *chosen = NULL;
    for (size_t i = 0; i < c->entries.count; i++)
        if (!chosen || (chosen->known && !c->entries.items[i].known))
            chosen = &c->entries.items[i];
    sum_up(c, c->run->options->out != NULL, problem);
    if (c->run->options->json)
        return;
    if (c->input.differences.count && (!chosen || chosen->known)) { // which the summary has first
        fputs(text_in(json_array_get(json_object_get(c->run->summary.json, "findings"), 0), "case"),
              stdout);
    } else if (chosen) {
        char *text =
            case_text(c->campaign.buckets.harness, &chosen->finding->smallest, chosen->finding->id);
        remember_own_case(c->campaign.buckets.harness, text);
        fputs(text, stdout);
        free(text);
    }
}

static void announce_input(checking *c, const harness *harness) {
    for (size_t i = 0; i < c->input.headers.count; i++) {
        const input_header *header = &c->input.headers.items[i];
        bool has_reading = false;
        for (size_t t = 0; t < MAX_TOOLCHAINS; t++) {
            has_reading |= header->readings[t].toolchain != NULL;
            note_files(c->taken, &header->readings[t]);
        }
        if (!has_reading)
            note_files(c->taken, &header->plain);
    }
    announce_taken(stderr, c->taken, harness, &c->input.to_check);
}

static void check_input(checking *c, harness *harness, bool reducing, problem *problem) {
    run *run = c->run;
    announce_input(c, harness);
    campaign_start(&c->campaign, harness, reducing ? NULL : &run->own);
    if (!reducing || run->options->out)
        results_follow(&run->results, &c->campaign);
    run_prototypes(c, problem);
    list_entries(c, problem);
    if (reducing)
        report_reduce(c, problem);
    else
        report_check(c, problem);
    campaign_finish(&c->campaign);
    ledger_free(&c->ledger);
}

// Without its toolchains, a header's own error is the one to report.
static harness *open_harness_for(checking *c, const abi_target *target, problem *problem) {
    struct problem met = {0};
    harness *opened = run_open_harness(c->run, target, &met);
    if (met.status == EXIT_COULD_NOT_CHECK)
        require_plain_reading(&c->input, problem);
    problem_pass_on(problem, &met);
    problem_clear(&met);
    return opened;
}

static void check_target(run *run, const abi_target *target, bool reducing, problem *problem) {
    checking c = {.run = run, .taken = json_object(), .started = seconds_now()};
    bool is_read = read_input(&c.input, run->options, target, true, problem);
    harness *harness =
        run_reaches(run, target, problem) && is_read ? open_harness_for(&c, target, problem) : NULL;
    if (harness) {
        const subject_list *list = &c.input.to_check;
        is_read = read_with_toolchains(&c.input, harness, problem);
        if (run_reaches(run, target, problem) && is_read &&
            require_prototypes(
                run->options,
                list->subjects.count + list->skipped.count + c.input.differences.count, problem))
            check_input(&c, harness, reducing, problem);
        run_close_harness(run, harness);
    }
    json_decref(c.taken);
    free(c.entries.items);
    input_free(&c.input);
}

static int run_on_headers(options *options, bool reducing, problem *problem) {
    if (!settle_targets(options, false, problem))
        return EXIT_BAD_INPUT;
    if (reducing && options->targets.count > 1)
        return fail(problem, EXIT_BAD_INPUT, "reduce takes one target");
    run run;
    run_start(&run, options, reducing ? stderr : stdout, problem);
    json_object_set_new(run.summary.json, "allow_skips", json_boolean(options->allow_skips));
    for (size_t i = 0; i < options->targets.count && !problem->status; i++)
        if (run_reaches(&run, options->targets.items[i], problem))
            check_target(&run, options->targets.items[i], reducing, problem);
    bool has_saved = run.summary.unaccepted || number_in(run.summary.json, "flaky");
    return run_finish(&run, options->out || (!reducing && has_saved), problem);
}

int run_check(options *options, problem *problem) {
    return run_on_headers(options, false, problem);
}

int run_reduce(options *options, problem *problem) {
    return run_on_headers(options, true, problem);
}
