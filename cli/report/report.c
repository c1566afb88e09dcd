#include "cli/report/report.h"

#include "cli/combine.h"
#include "cli/grid.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const report_format report_formats[] = {{"summary.json", print_json_report},
                                        {"report.md", print_markdown_report},
                                        {"junit.xml", print_junit_report},
                                        {"report.html", print_html_report},
                                        {0}};

size_t count_findings(const json_t *summary, bool new) {
    size_t count = 0;
    const json_t *finding;
    EACH_IN (finding, summary, "findings")
        count += is_new(finding) == new;
    return count;
}

char *outcome_text(const json_t *summary) {
    size_t new = count_findings(summary, true), signatures = number_in(summary, "signatures");
    size_t targets = json_array_size(json_object_get(summary, "targets"));
    return format_text("%zu new finding%s and %zu known, in %zu signature%s on %zu target%s", new,
                       plural(new), count_findings(summary, false), signatures, plural(signatures),
                       targets, plural(targets));
}

char *finding_title(const json_t *finding) {
    const char *who =
        json_array_size(json_object_get(finding, "departs")) ? "departs" : "toolchains";
    text_buffer text;
    FILE *out = text_open(&text);
    const json_t *label;
    EACH_IN (label, finding, who)
        fprintf(out, "%s%s", label_index ? ", " : "", json_string_value(label));
    fprintf(out, ": %s", text_in(finding, "cause"));
    return text_close(&text);
}

const char *link_of(const json_t *finding) {
    const char *link = text_in(finding, "report");
    for (const char *at = link; *at; at++)
        if (!isalnum((unsigned char)*at) && !strchr(":/.?=&#%_-", *at))
            return NULL;
    return strncmp(link, "https://", strlen("https://")) == 0 ? link : NULL;
}

// ---- Gaps

static void add_gap(command *gaps, char *text) {
    command_add(gaps, text);
    free(text);
}

static char *shards_text(const json_t *missing) {
    enum { MOST_NAMED = 20 };
    text_buffer text;
    FILE *out = text_open(&text);
    const json_t *shards = json_object_get(missing, "shards");
    fprintf(out, "%s: missing or unfinished, of the %s run with seed %zu: shard",
            text_in(missing, "target"), text_in(missing, "engine"), number_in(missing, "seed"));
    for (size_t i = 0; i < json_array_size(shards) && i < MOST_NAMED; i++)
        fprintf(out, "%s %lld/%zu", i ? "," : "", json_integer_value(json_array_get(shards, i)),
                number_in(missing, "of"));
    if (json_array_size(shards) > MOST_NAMED)
        fprintf(out, " and %zu more", json_array_size(shards) - MOST_NAMED);
    return text_close(&text);
}

command list_gaps(const json_t *summary) {
    command gaps = {0};
    const json_t *each, *toolchain;
    EACH_IN (each, summary, "missing_shards")
        add_gap(&gaps, shards_text(each));
    EACH_IN (each, summary, "missing")
        add_gap(&gaps,
                format_text("%s: left out: %s", text_in(each, "target"), text_in(each, "reason")));
    EACH_IN (each, summary, "targets")
        EACH_IN (toolchain, each, "left_out")
            add_gap(&gaps, format_text("%s: %s is left out: it %s", text_in(each, "target"),
                                       text_in(toolchain, "cc"), text_in(toolchain, "reason")));
    if (number_in(summary, "unreduced"))
        add_gap(&gaps, format_text("failures that were saved unreduced: %zu",
                                   number_in(summary, "unreduced")));
    if (number_in(summary, "signatures") == 0)
        command_add(&gaps, "nothing was checked");
    return gaps;
}

// ---- The two plainest reports

void print_json_report(FILE *out, const report *report) {
    char *text = json_as_text(report->summary);
    fputs(text, out);
    free(text);
}

// Takes `text`. A control character would speak to the terminal.
static void print_line(FILE *out, char *text) {
    for (const char *at = text; *at; at++)
        fputc(iscntrl((unsigned char)*at) ? ' ' : *at, out);
    fputc('\n', out);
    free(text);
}

void print_plain_report(FILE *out, const report *report) {
    const json_t *finding;
    for (int new = 1; new >= 0; new--) {
        EACH_IN (finding, report->summary, "findings") {
            char *title = finding_title(finding);
            if (is_new(finding) == new)
                print_line(out, format_text("%s  %s  %s  %s, %s (seen %zu)", new ? "NEW" : "known",
                                            text_in(finding, "target"), text_in(finding, "id"),
                                            text_in(finding, "verdict"), title,
                                            number_in(finding, "count")));
            free(title);
        }
    }
    command gaps = list_gaps(report->summary);
    for (size_t i = 0; i < gaps.count; i++)
        print_line(out, copy_text(gaps.words[i]));
    command_free(&gaps);
    print_line(out, outcome_text(report->summary));
}
