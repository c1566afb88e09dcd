// The commands that generate signatures: fuzz and generate.
#include "cdecl/print.h"
#include "cli/commands/commands.h"
#include "cli/commands/languages.h"
#include "cli/commands/run.h"
#include "cli/commands/schedule.h"
#include "cli/results/changes.h"
#include "cli/results/coverage_report.h"
#include "cli/results/target_summary.h"
#include "cli/text/progress.h"
#include "fuzz/coverage/coverage_file.h"
#include "xcompile/base/file.h"

#include <inttypes.h>
#include <stdlib.h>

enum { SECONDS_FOR_A_TARGET = 30, DEFAULT_GENERATED = 20 };

// What one target's signatures come from.
typedef struct source {
    abi_types *types;
    coverage coverage; // from --coverage, and then from what is checked
    char *program, *corpus;
    stream_options wanted;
    stream *stream;
} source;

static bool source_open(source *source, const options *options, const abi_target *target,
                        const char *out, problem *problem) {
    *source = (struct source){.types = new_types(target, options->strict)};
    source->coverage = coverage_new(source->types);
    for (size_t i = 0; i < options->coverage.count; i++)
        if (!coverage_read(&source->coverage, options->coverage.words[i], problem))
            return false;
    if (options->engine == ENGINE_LIBFUZZER) {
        source->program = search_program_path(problem);
        source->corpus = format_text("%s/libfuzzer/%s", out, abi_target_name(target));
    }
    return !problem->status;
}

// With no compiler to wait for, choosing a signature well costs more than checking several.
static engine engine_for(const options *options, const harness *harness) {
    return !options->has_engine && harness && !harness_compiles(harness) ? ENGINE_RANDOM
                                                                         : options->engine;
}

// `harness` may be NULL.
static void source_start(source *source, const options *options, const harness *harness) {
    source->wanted = (stream_options){.engine = engine_for(options, harness),
                                      .features = options->features,
                                      .seed = options->seed,
                                      .count = options->count,
                                      .shard = options->shard,
                                      .shards = options->shards,
                                      .earlier = &source->coverage,
                                      .search_program = source->program,
                                      .corpus = source->corpus,
                                      .harness = harness,
                                      .omits_sweep = options->compares && !options->no_walk};
    source->stream = stream_open(source->types, &source->wanted);
}

static void source_close(source *source) {
    stream_close(source->stream);
    coverage_free(&source->coverage);
    abi_types_free(source->types);
    free(source->program);
    free(source->corpus);
}

static void report(run *run, const campaign *campaign, const ledger *ledger, double seconds,
                   bool finished) {
    entry_list entries = {0};
    for (size_t i = 0; i < campaign->buckets.findings.count; i++) {
        const finding *finding = campaign->buckets.findings.items[i];
        if (finding->origins.count)
            PUSH(entries, (entry){finding, finding->known, finding->known != NULL,
                                  .folder = results_path(&run->results, finding)});
    }
    summary_add(&run->summary, campaign, ledger, &entries, seconds, finished);
    free(entries.items);
}

static bool has_end(const options *options) {
    return options->count || options->engine == ENGINE_EXHAUSTIVE;
}

// Unless a time is given, the opening is whole, and the usual time starts after it.
static opening open_comparison(const run *run, campaign *campaign, const source *source,
                               problem *problem) {
    const case_list *cases = run->options->no_known ? &(case_list){0} : &run->cases;
    bool walks = !run->options->no_walk && run->options->engine != ENGINE_EXHAUSTIVE;
    opening done = run_opening(campaign, cases, walks, &source->wanted, problem);
    if (!campaign->deadline && !has_end(run->options)) {
        turn turn = turn_of(&(schedule){seconds_now(), SECONDS_FOR_A_TARGET, 1}, 0, seconds_now());
        process_cancel_at(turn.cut_off);
        campaign->deadline = turn.aim;
    }
    return done;
}

static void fuzz_from(run *run, harness *harness, source *source, double started, double deadline,
                      problem *problem) {
    campaign campaign;
    campaign_start(&campaign, harness, &run->known);
    campaign.deadline = deadline;
    campaign.coverage = &source->coverage;
    ledger ledger;
    ledger_follow(&ledger, &campaign, NULL);
    results_follow(&run->results, &campaign);
    bool compares = run->options->compares;
    run->results.live = run->summary.text;
    progress *progress = progress_start(&campaign, compares ? 0 : stream_length(source->stream));
    opening opening =
        compares ? open_comparison(run, &campaign, source, problem) : (struct opening){0};
    campaign_fuzz(&campaign, source->stream, problem);
    bool finished = end_campaign(problem);
    progress_stop(progress);
    complete_reports(&run->results, problem);
    save_leftovers(&run->results, &campaign, problem);
    coverage_save(&source->coverage, run->results.folder, problem);
    report(run, &campaign, &ledger, seconds_now() - started, finished);
    report_coverage_of_run(&run->summary, &campaign, source->stream, finished);
    if (compares)
        report_opening(&run->summary, &opening);
    fflush(stdout);
    ledger_free(&ledger);
    campaign_finish(&campaign);
}

static void fuzz_target(run *run, const abi_target *target, double deadline, problem *problem) {
    double started = seconds_now();
    source source;
    harness *harness = source_open(&source, run->options, target, run->results.folder, problem)
                           ? run_open_harness(run, target, problem)
                           : NULL;
    if (harness) {
        json_object_set_new(run->summary.json, "engine",
                            json_string(engine_names[engine_for(run->options, harness)]));
        source_start(&source, run->options, harness);
        if (compare_languages(run, harness, problem) &&
            save_summary(&run->results, run->summary.json, problem)) // in case the run is killed
            fuzz_from(run, harness, &source, started, deadline, problem);
        run_close_harness(run, harness);
    }
    source_close(&source);
}

// Shards are of one run only if these are the same.
static json_t *options_json(const options *options) {
    json_t *toolchains = json_array();
    for (size_t i = 0; i < options->toolchains.count; i++)
        json_array_append_new(toolchains, json_text(options->toolchains.words[i]));
    return json_pack("{so so sI ss sb so*}", "cc", toolchains, "features",
                     features_json(options->features), "count", (json_int_t)options->count, "opt",
                     harness_options_for(options, NULL).levels, "strict", options->strict,
                     "compare", options->compares ? json_true() : NULL);
}

// By this, merge knows what is missing.
static void note_plan(json_t *summary, const options *options) {
    json_t *targets = json_array();
    for (size_t i = 0; i < options->targets.count; i++)
        json_array_append_new(targets, json_string(abi_target_name(options->targets.items[i])));
    json_object_update_new(summary,
                           json_pack("{sI ss s{si si so so}}", "seed", (json_int_t)options->seed,
                                     "engine", engine_names[options->engine], "plan", "shard",
                                     (int)options->shard + 1, "shards", (int)options->shards,
                                     "targets", targets, "options", options_json(options)));
}

int run_fuzz(options *options, problem *problem) {
    if (!require_target(options, problem))
        return EXIT_BAD_INPUT;
    size_t count = options->targets.count;
    double seconds = options->seconds > 0 || has_end(options) || options->compares
                         ? options->seconds
                         : SECONDS_FOR_A_TARGET * (double)count;
    schedule schedule = {seconds_now(), seconds, count};
    run run;
    run_start(&run, options, stdout, problem);
    note_plan(run.summary.json, options);
    // By this summary, merge knows of a run that fails to start.
    if (!problem->status && save_summary(&run.results, run.summary.json, problem))
        fprintf(stderr, "seed %" PRIu64 "\n", options->seed);
    for (size_t i = 0; i < count && !problem->status; i++) {
        turn turn = turn_of(&schedule, i, seconds_now());
        process_cancel_at(turn.cut_off);
        if (run_reaches(&run, options->targets.items[i], problem))
            fuzz_target(&run, options->targets.items[i], turn.aim, problem);
    }
    return run_finish(&run, true, problem);
}

static void print_signatures(const options *options, source *source, json_t *cases) {
    cdecl_printer *printer = cdecl_printer_new(stdout, NAMES_CANONICAL);
    numbered_signature next;
    while (!ferror(stdout) && stream_next(source->stream, source->types, &next, &(problem){0})) {
        char *name = format_text("f%" PRIu64, next.number);
        if (options->json)
            json_array_append_new(
                cases, json_taking(cdecl_signature_text(&next.signature, NAMES_CANONICAL)));
        else
            cdecl_print_prototype(printer, &next.signature, name);
        free(name);
    }
    cdecl_printer_free(printer);
}

int run_generate(options *options, problem *problem) {
    if (!require_target(options, problem))
        return EXIT_BAD_INPUT;
    if (options->targets.count > 1)
        return fail(problem, EXIT_BAD_INPUT, "generate takes one target");
    if (options->engine == ENGINE_LIBFUZZER)
        return fail(problem, EXIT_BAD_INPUT,
                    "generate cannot use libfuzzer, whose signatures depend on its corpus");
    if (!options->count && options->engine != ENGINE_EXHAUSTIVE)
        options->count = DEFAULT_GENERATED;
    const char *name = abi_target_name(options->targets.items[0]);
    source source;
    json_t *cases = json_array();
    harness_options wanted = harness_options_for(options, options->targets.items[0]);
    harness *harness = options->toolchains.count ? harness_open(&wanted, problem) : NULL;
    if (source_open(&source, options, options->targets.items[0], NULL, problem)) {
        source_start(&source, options, harness);
        if (!options->json)
            printf("// Signatures for %s, from seed %" PRIu64 ".\n", name, options->seed);
        print_signatures(options, &source, cases);
        if (options->json)
            print_json(json_pack("{si ss sI sO}", "format", JSON_FORMAT, "target", name, "seed",
                                 (json_int_t)options->seed, "cases", cases));
    }
    json_decref(cases);
    source_close(&source);
    harness_close(harness);
    return EXIT_NOTHING_NEW;
}
