#include "cli/commands/run.h"

#include "cdecl/printable.h"
#include "cli/cases/corpus.h"
#include "cli/results/closing.h"
#include "cli/results/gaps.h"
#include "cli/results/results_folder.h"
#include "cli/text/describe.h"
#include "cli/text/grid.h"
#include "harness/setup/constructs.h"
#include "xcompile/base/program.h"
#include "xcompile/toolchain/dialect.h"

#include <stdlib.h>
#include <time.h>

// The preset builds in a subfolder of the ordinary build.
char *search_program_path(problem *problem) {
    static const char *const places[] = {"abifuzz-search", "libfuzzer/abifuzz-search"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        char *path = beside_program(places[i]);
        if (program_exists(path))
            return path;
        free(path);
    }
    fail(problem, EXIT_COULD_NOT_CHECK,
         "--engine libfuzzer needs abifuzz-search, which `ci/quickstart --engine libfuzzer` or "
         "CMake's preset libfuzzer builds");
    return NULL;
}

static bool load_known(run *run, problem *problem) {
    const command *folders = &run->options->known;
    for (size_t i = 0; i < folders->count; i++)
        if (!case_list_add(&run->cases, folders->words[i], problem))
            return false;
    size_t own = run->cases.count;
    bool loaded = add_corpus(&run->cases, problem);
    if (!run->options->compares) {
        run->own = (case_list){run->cases.items, own, own};
        run->known = run->cases;
    }
    return loaded;
}

// Then the corpus only lends its links to reports, and a run does without them if it must.
static bool load_for_reports(run *run) {
    problem ignored = {0};
    add_corpus(&run->cases, &ignored);
    problem_clear(&ignored);
    return true;
}

static json_t *time_json(void) {
    char text[sizeof "2000-01-01T00:00:00Z"];
    strftime(text, sizeof text, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    return json_string(text);
}

bool run_start(run *run, const options *options, FILE *text, problem *problem) {
    *run = (struct run){.options = options,
                        .results = {.folder = options->out ? options->out : DEFAULT_OUT},
                        .summary = summary_start(options->json ? NULL : text)};
    json_object_set_new(run->summary.json, "started", time_json());
    json_object_set_new(run->summary.json, "finished", json_false());
    if (options->compares)
        json_object_update_new(run->summary.json,
                               json_pack("{s{so so} sb}", "compare", "before",
                                         json_text(options->before.words[0]), "after",
                                         json_text(options->after.words[0]), "allow_skips",
                                         options->allow_skips));
    run->results.cases = &run->cases;
    run->summary.results = &run->results;
    run->summary.details = options->details;
    return options->no_known ? load_for_reports(run) : load_known(run, problem);
}

// Takes the text, which may hold the user's.
static void print_part(char *text) {
    text = cdecl_printable(text);
    fputs(text, stderr);
    free(text);
}

static void announce_lacks(const harness *harness, size_t index) {
    const toolchain *toolchain = harness_toolchain(harness, index);
    command names = list_dialect_lacks(toolchain->dialect);
    for (feature_set lacks = harness_lacks(harness, index); lacks; lacks &= lacks - 1)
        command_add(&names, abi_features[first_feature(lacks)].name);
    list_lacking_constructs(harness, index, &names);
    if (names.count && toolchain->language == LANGUAGE_C && !toolchain->takes_levels)
        command_add(&names, "-O");
    if (names.count)
        print_part(format_text("%s lacks:", toolchain->label));
    for (size_t i = 0; i < names.count; i++)
        fprintf(stderr, " %s%c", names.words[i], i + 1 < names.count ? ',' : '\n');
    command_free(&names);
}

// What a C compiler lacks is news to its author. Of gcc, clang and other languages it is not.
static void announce(const options *options, const harness *harness) {
    size_t count = harness_toolchain_count(harness);
    fprintf(stderr, "%s:", abi_target_name(harness_settings(harness)->target));
    bool compares = harness_settings(harness)->compares;
    for (size_t t = 0; t < count; t++)
        print_part(format_text(" %s%s (%s),",
                               !compares     ? ""
                               : t == BEFORE ? "before: "
                                             : "after: ",
                               harness_toolchain(harness, t)->label,
                               harness_toolchain(harness, t)->version));
    for (const char *level = harness_settings(harness)->levels;
         *level && have_levels(harness, UINT32_MAX); level++)
        fprintf(stderr, " -O%c%s", *level, level[1] ? "" : ",");
    const command *runner = harness_runner(harness);
    print_line(stderr, format_text(" %s%s", runner->count ? "under " : "natively",
                                   runner->count ? runner->words[0] : ""));
    for (size_t t = 0; t < count && !compares; t++)
        if (options->details || (harness_toolchain(harness, t)->language == LANGUAGE_C &&
                                 !harness_toolchain(harness, t)->is_gnu))
            announce_lacks(harness, t);
}

static void announce_left_out(run *run, const harness *harness) {
    for (left_out next; (next = harness_left_out(harness, run->announced)).label; run->announced++)
        print_line(stderr, format_text("%s: %s is left out: it %s",
                                       abi_target_name(harness_settings(harness)->target),
                                       next.label, next.why));
}

static void leave_out(run *run, const abi_target *target, const char *why) {
    fprintf(stderr, "%s: left out: %s\n", abi_target_name(target), why);
    summary_add_missing_target(&run->summary, target, why);
}

bool run_reaches(run *run, const abi_target *target, problem *problem) {
    if (!process_cancelled())
        return true;
    leave_out(run, target,
              process_interrupted()
                  ? "not reached before the signal"
                  : "not reached: its time was up before its toolchains were ready");
    run->summary.is_cut_off = true;
    problem_clear(problem);
    return false;
}

// What is learnt of a toolchain while its programs are being cancelled is not to be trusted.
harness *run_open_harness(run *run, const abi_target *target, problem *problem) {
    harness_options wanted = harness_options_for(run->options, target);
    harness *opened = harness_open(&wanted, problem);
    if (!run_reaches(run, target, problem)) {
        harness_close(opened);
        return NULL;
    }
    if (opened) {
        announce(run->options, opened);
        run->announced = 0;
        announce_left_out(run, opened);
    } else if (run->options->all_targets && problem->status == EXIT_COULD_NOT_CHECK) {
        leave_out(run, target, problem->message);
        problem_clear(problem);
    }
    return opened;
}

void run_close_harness(run *run, harness *harness) {
    announce_left_out(run, harness);
    if (harness_settings(harness)->keep)
        fprintf(stderr, "the generated files are in %s\n", harness_scratch(harness));
    harness_close(harness);
}

bool end_campaign(problem *problem) {
    if (!process_cancelled())
        return !problem->status;
    problem_clear(problem);
    return false;
}

int run_finish(run *run, bool save, problem *problem) {
    summary *summary = &run->summary;
    bool has_results = !problem->status || number_in(summary->json, "signatures");
    summary_close(summary, process_interrupted(), problem->status);
    json_object_set_new(summary->json, "cpu_seconds", json_real(process_cpu_seconds()));
    bool is_saved = has_results && save && save_summary(&run->results, summary->json, problem);
    if (has_results && summary->text) {
        print_checked(summary->text, summary->json,
                      summary->details ? SKIPS_NONE : SKIPS_NOT_CHECKED);
        if (is_saved)
            print_next_steps(summary->text, summary->json, run->results.folder);
        else if (!save && summary->text == stdout)
            print_way_to_report(stdout);
        print_verdict(summary->text, summary->json);
    }
    if (has_results && run->options->json)
        print_json(json_incref(summary->json));
    int status = exit_status_of(summary->json, summary->unaccepted, problem);
    json_decref(summary->json);
    results_free(&run->results);
    case_list_free(&run->cases);
    return status;
}
