#include "cli/results/closing.h"

#include "cli/results/changes.h"
#include "cli/results/combine.h"
#include "cli/results/results_folder.h"
#include "cli/text/grid.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A run that passes has few reasons, each cut to the line. One with a gap has more, and whole.
enum { LINE = 100, REASONS_IF_WHOLE = 2, REASONS_IF_INCOMPLETE = 10 };

// ---- Counts

bool fails_run(const json_t *finding) {
    return is_new(finding) || json_is_false(json_object_get(finding, "accepted"));
}

static size_t count_those(const json_t *summary, bool (*is_counted)(const json_t *finding)) {
    size_t count = 0;
    const json_t *finding;
    EACH_IN (finding, summary, "findings")
        count += is_counted(finding);
    return count;
}

size_t count_failing(const json_t *summary) {
    return count_those(summary, fails_run);
}

static bool blames_none(const json_t *finding) {
    return json_array_size(json_object_get(finding, "departs")) == 0;
}

size_t count_faults(const json_t *summary, const json_t *target, const json_t *toolchain,
                    bool new) {
    size_t count = 0;
    const json_t *finding;
    EACH_IN (finding, summary, "findings")
        count += is_new(finding) == new &&
                 strcmp(text_in(finding, "target"), text_in(target, "target")) == 0 &&
                 list_has(json_object_get(finding, "departs"), json_object_get(toolchain, "cc"));
    return count;
}

static size_t size_in(const json_t *object, const char *name) {
    return json_array_size(json_object_get(object, name));
}

// ---- Sentences

colour verdict_colour(const json_t *summary) {
    return count_failing(summary) ? COLOUR_BAD : is_incomplete(summary) ? COLOUR_WARN : COLOUR_GOOD;
}

char *verdict_text(const json_t *summary) {
    size_t new = count_those(summary, is_new), met = count_failing(summary) - new;
    size_t all = size_in(summary, "findings");
    const char *rest = is_incomplete(summary) ? ", and not everything was checked" : "";
    if (json_object_get(summary, "compare"))
        return comparison_text(summary);
    if (met)
        return format_text("%zu finding%s in your declarations: %zu new and %zu known%s.",
                           new + met, plural(new + met), new, met, rest);
    if (new)
        return format_text("%zu new finding%s%s.", new, plural(new), rest);
    if (is_incomplete(summary))
        return copy_text("Incomplete: nothing new so far, but not everything was checked.");
    if (all)
        return format_text("Nothing new: all that failed is %zu known finding%s.", all,
                           plural(all));
    return copy_text("Nothing found: every signature that was judged passed.");
}

char *checked_text(const json_t *summary) {
    size_t signatures = number_in(summary, "signatures"), values = number_in(summary, "values");
    size_t targets = size_in(summary, "targets"), rules = 0, unreached = 0;
    double seconds = 0;
    const json_t *target;
    text_buffer text;
    FILE *out = text_open(&text);
    fprintf(out, "Checked %zu signature%s and %zu value%s", signatures, plural(signatures), values,
            plural(values));
    EACH_IN (target, summary, "targets") {
        const json_t *coverage = json_object_get(target, "coverage");
        if (targets == 1)
            fprintf(out, " on %s", text_in(target, "target"));
        seconds += json_number_value(json_object_get(target, "seconds"));
        rules += number_in(coverage, "rules");
        unreached += size_in(coverage, "unreached");
    }
    if (targets != 1)
        fprintf(out, " on %zu targets", targets);
    fprintf(out, " in %.*f s", seconds < 10, seconds);
    if (rules > unreached)
        fprintf(out, ", reaching %zu of the model's %zu rules", rules - unreached, rules);
    fputc('.', out);
    return text_close(&text);
}

// ---- The table of toolchains

static void add_count(grid *table, size_t count) {
    char *text = format_text("%zu", count);
    grid_cell(table, text);
    free(text);
}

static void print_toolchains(FILE *out, const json_t *summary) {
    bool names_targets = size_in(summary, "targets") > 1;
    const json_t *target, *toolchain;
    grid table = {0};
    grid_row(&table);
    if (names_targets)
        grid_cell(&table, "target");
    COMMAND_ADD(table.items, "toolchain", "judged", "not expressible", "not checked",
                "known faults", "new faults");
    EACH_IN (target, summary, "targets") {
        EACH_IN (toolchain, target, "toolchains") {
            grid_row(&table);
            if (names_targets)
                grid_cell(&table, toolchain_index ? "" : text_in(target, "target"));
            grid_cell(&table, text_in(toolchain, "cc"));
            add_count(&table, number_in(toolchain, "judged"));
            add_count(&table, number_in(toolchain, "inexpressible"));
            add_count(&table, number_in(toolchain, "not_checked"));
            add_count(&table, count_faults(summary, target, toolchain, false));
            add_count(&table, count_faults(summary, target, toolchain, true));
        }
    }
    grid_print(out, "    ", &table);
    size_t unblamed = count_those(summary, blames_none);
    if (unblamed)
        fprintf(out, "    %zu finding%s no toolchain, and so %s in neither column.\n", unblamed,
                unblamed == 1 ? " blames" : "s blame", unblamed == 1 ? "is" : "are");
}

// ---- Why signatures were not checked

static command list_reasons(const json_t *summary, skip_choice skips) {
    command lines = {0};
    const json_t *target, *each;
    EACH_IN (target, summary, "targets") {
        command own = list_skips(target, skips);
        command_append(&lines, &own);
        command_free(&own);
        EACH_IN (each, target, "refusals") {
            char *line = sample_text(target, each);
            if (is_incomplete(summary) || skips == SKIPS_ALL)
                command_add(&lines, line);
            free(line);
        }
    }
    return lines;
}

static void print_reasons(FILE *out, const json_t *summary, skip_choice skips) {
    bool is_terse = skips != SKIPS_ALL && !is_incomplete(summary);
    size_t most = is_terse ? REASONS_IF_WHOLE : REASONS_IF_INCOMPLETE;
    command lines = list_reasons(summary, skips);
    size_t shown = skips != SKIPS_ALL && lines.count > most ? most - 1 : lines.count;
    for (size_t i = 0; i < shown; i++)
        print_line(out, is_terse ? cut_to_width(lines.words[i], LINE) : copy_text(lines.words[i]));
    if (shown < lines.count)
        fprintf(out, "skipped  and %zu more, which --details lists\n", lines.count - shown);
    command_free(&lines);
}

// ---- The whole

void print_checked(FILE *out, const json_t *summary, skip_choice skips) {
    bool compares = json_object_get(summary, "compare");
    if (!compares && size_in(summary, "targets")) {
        print_line(out, checked_text(summary));
        print_toolchains(out, summary);
    }
    if (!compares && skips != SKIPS_NONE)
        print_reasons(out, summary, skips);
    print_gap_lines(out, summary);
}

void print_verdict(FILE *out, const json_t *summary) {
    print_coloured(out, verdict_colour(summary), verdict_text(summary));
    fputc('\n', out);
}

// The caller frees it.
static char *show_command(const char *folder) {
    command show = {0};
    COMMAND_ADD(&show, "abifuzz", "show");
    if (strcmp(folder, DEFAULT_OUT) != 0)
        COMMAND_ADD(&show, "--out", folder);
    char *text = command_text(&show);
    command_free(&show);
    return text;
}

void print_next_steps(FILE *out, const json_t *summary, const char *folder) {
    char *show = show_command(folder);
    if (size_in(summary, "findings"))
        print_line(out, format_text("The report is %s/report.html, and `%s` lists the findings.",
                                    folder, show));
    else
        print_line(out, format_text("The report is %s/report.html.", folder));
    free(show);
}

void print_way_to_report(FILE *out) {
    fprintf(out, "No report was written%s; `--out DIR` writes one.\n",
            access(DEFAULT_OUT "/report.html", F_OK) == 0 ? ", so " DEFAULT_OUT
                                                            " is of an earlier run"
                                                          : "");
}

void print_way_to_findings(FILE *out, const json_t *summary, const char *folder) {
    char *show = show_command(folder);
    if (size_in(summary, "findings"))
        print_line(out, format_text("`%s ID` prints a finding in full.", show));
    free(show);
}
