#include "cli/summary.h"

#include "cdecl/print.h"
#include "cli/describe.h"
#include "cli/grid.h"
#include "fuzz/simplify.h"

#include <stdlib.h>
#include <string.h>

enum { FUNCTIONS_NAMED = 20, MOST_ROWS = 48 };

static const char indent[] = "    ";

typedef struct {
    const campaign *campaign;
    const harness *harness;
    const char *target;
    const cdecl_prototype *prototypes;
} report;

static verdict verdict_of(const entry *entry) {
    return entry->finding->smallest.specimen.failure.verdict;
}

// For a user's header, those that fail on that.
static unsigned toolchains_of(const report *report, const entry *entry) {
    const finding *finding = entry->finding;
    bool only_seen = report->prototypes && verdict_of(entry) != VERDICT_MODEL_SUSPECT;
    return finding->toolchains | (only_seen ? 0 : finding->smallest.specimen.failure.toolchains);
}

static const cdecl_prototype *origin_of(const report *report, const entry *entry, size_t index) {
    size_t origin = entry->finding->origins.items[index];
    return report->prototypes && origin != ORIGIN_PRESSURE ? &report->prototypes[origin] : NULL;
}

static size_t count_leftovers(const campaign *campaign, bool flaky) {
    size_t count = 0;
    for (size_t i = 0; i < campaign->leftovers.count; i++)
        count += campaign->leftovers.items[i].flaky == flaky;
    return count;
}

// ---- Text

static void print_functions(FILE *out, const report *report, const entry *entry) {
    size_t count = entry->finding->origins.count;
    for (size_t i = 0; i < count && i < FUNCTIONS_NAMED; i++) {
        const cdecl_prototype *prototype = origin_of(report, entry, i);
        if (prototype)
            fprintf(out, "%s%s      %s:%u: %s\n", indent, i ? "  " : "in", prototype->file,
                    prototype->line, prototype->signature.name);
    }
    if (report->prototypes && count > FUNCTIONS_NAMED)
        fprintf(out, "%s        and %zu more, which --json lists\n", indent,
                count - FUNCTIONS_NAMED);
}

static void print_details(FILE *out, const report *report, const entry *entry) {
    const exhibit *smallest = &entry->finding->smallest;
    const exhibit *shown = entry->shown ? entry->shown : smallest;
    print_exhibit(out, indent, report->harness, shown);
    print_functions(out, report, entry);
    if (compare_simplicity(&shown->specimen.signature, &smallest->specimen.signature) != 0) {
        char *text = cdecl_signature_text(&smallest->specimen.signature, NAMES_CANONICAL);
        fprintf(out, "%ssmallest\n", indent);
        print_indented(out, "            ", text);
        free(text);
    }
    if (entry->known && entry->known->cause)
        fprintf(out, "%scause   %s\n", indent, entry->known->cause);
    if (entry->known && entry->known->report)
        fprintf(out, "%sreport  %s\n", indent, entry->known->report);
    if (entry->folder) {
        command again = {0};
        COMMAND_ADD(&again, "abifuzz", "replay", entry->folder);
        char *text = command_text(&again);
        fprintf(out, "%sagain   %s\n", indent, text);
        free(text);
        command_free(&again);
    }
    fputc('\n', out);
}

static void print_entry(FILE *out, const report *report, const entry *entry) {
    const finding *finding = entry->finding;
    size_t count = finding->origins.count;
    char *title =
        headline(report->harness, &finding->smallest.specimen, toolchains_of(report, entry));
    if (entry->accepted) {
        const char *cause = entry->known->cause ? entry->known->cause : entry->known->path;
        fprintf(out, "known  %s  %s  %s: %s (seen %zu time%s)\n", report->target, finding->id,
                title, cause, count, plural(count));
    } else {
        fprintf(out, "%s  %s  %-50s  %s, seen %zu time%s\n", entry->known ? "KNOWN" : "NEW",
                report->target, title, finding->id, count, plural(count));
        print_details(out, report, entry);
    }
    free(title);
}

// A clean run means little unless these are high, and low.
static void print_shares(FILE *out, const report *report, size_t index) {
    const toolchain *toolchain = harness_toolchain(report->harness, index);
    selection_count count = harness_selections(report->harness, index);
    if (report->campaign->possible_tail_calls[index])
        fprintf(out, "%s: %s made %zu of the %zu tail calls that were possible\n", report->target,
                toolchain->label, report->campaign->tail_calls[index],
                report->campaign->possible_tail_calls[index]);
    if (count.functions && strcmp(toolchain->selector, GLOBAL_ISEL) == 0)
        fprintf(out, "%s: %s fell back to SelectionDAG in %zu of %zu functions (%.0f%%)\n",
                report->target, toolchain->label, count.fallbacks, count.functions,
                100.0 * (double)count.fallbacks / (double)count.functions);
}

static void print_totals(FILE *out, const report *report, const entry_list *entries,
                         double seconds) {
    const campaign *campaign = report->campaign;
    size_t known = 0, unreduced = count_leftovers(campaign, false),
           flaky = count_leftovers(campaign, true);
    for (size_t i = 0; i < entries->count; i++)
        known += entries->items[i].known != NULL;
    for (size_t i = 0; i < campaign->skips.count; i++)
        fprintf(out, "skipped  %s  %zu: %s\n", report->target, campaign->skips.items[i].count,
                campaign->skips.items[i].reason);
    for (size_t t = 0; t < harness_toolchain_count(report->harness); t++)
        print_shares(out, report, t);
    fprintf(out,
            "%s: %zu signature%s and %zu value%s in %.1f s; %zu skipped; %zu failed; "
            "%zu new finding%s, %zu known",
            report->target, campaign->signatures, plural(campaign->signatures), campaign->values,
            plural(campaign->values), seconds, campaign->skipped, campaign->failing,
            entries->count - known, plural(entries->count - known), known);
    if (unreduced)
        fprintf(out, "; %zu saved unreduced", unreduced);
    if (flaky)
        fprintf(out, "; %zu saved as flaky", flaky);
    fputc('\n', out);
}

// ---- JSON

static json_t *labels_json(const harness *harness, unsigned toolchains) {
    json_t *labels = json_array();
    for (size_t t = 0; t < harness_toolchain_count(harness); t++)
        if (toolchains & BIT(t))
            json_array_append_new(labels, json_text(harness_toolchain(harness, t)->label));
    return labels;
}

static json_t *rules_json(const report *report, const specimen *specimen) {
    const abi_rule *rules[ABI_MAX_RULES + 1];
    json_t *ids = json_array();
    for (size_t i = 0, count = rules_at_issue(report->harness, specimen, rules); i < count; i++)
        json_array_append_new(ids, json_text(rules[i]->id));
    return ids;
}

static json_t *functions_json(const report *report, const entry *entry) {
    json_t *functions = json_array();
    for (size_t i = 0; i < entry->finding->origins.count; i++) {
        const cdecl_prototype *prototype = origin_of(report, entry, i);
        if (prototype)
            json_array_append_new(functions, json_pack("{so so si}", "name",
                                                       json_text(prototype->signature.name), "file",
                                                       json_text(prototype->file), "line",
                                                       (int)prototype->line));
    }
    return functions;
}

static json_t *first_json(const report *report, const entry *entry) {
    size_t first = entry->finding->origins.items[0];
    return report->prototypes || first == ORIGIN_PRESSURE ? json_null()
                                                          : json_integer((json_int_t)first);
}

static json_t *table_json(const harness *harness, const outcome *outcome) {
    if (outcome->row_count == 0)
        return json_null();
    json_t *rows = json_array();
    for (size_t i = 0; i < outcome->row_count && json_array_size(rows) < MOST_ROWS; i++) {
        const table_row *row = &outcome->rows[i];
        if (outcome->row_count > MOST_ROWS && !row->differs)
            continue;
        json_t *cells = json_pack("[o]", json_text(row->cells[0] ? row->cells[0] : ""));
        for (size_t t = 0; t < MAX_TOOLCHAINS; t++)
            if (outcome->ran & BIT(t))
                json_array_append_new(cells, json_text(row->cells[1 + t] ? row->cells[1 + t] : ""));
        json_array_append_new(
            rows, json_pack("{so so}", "member", json_text(row->member), "cells", cells));
    }
    return json_pack("{so so}", "toolchains", labels_json(harness, outcome->ran), "rows", rows);
}

static json_t *entry_json(const report *report, const entry *entry) {
    const finding *finding = entry->finding;
    const specimen *smallest = &finding->smallest.specimen;
    const case_file *known = entry->known;
    verdict verdict = verdict_of(entry);
    unsigned toolchains = toolchains_of(report, entry);
    bool blames = verdict == VERDICT_DEPARTS || verdict == VERDICT_COMPILER_CRASH;
    char *text = finding->known ? copy_text(finding->known->text)
                                : case_text(report->harness, &finding->smallest, finding->id);
    return json_pack(
        "{so ss ss ss so so ss so sI so so so so so so so}", "id", json_text(finding->id), "target",
        report->target, "status", known ? "known" : "new", "verdict", verdict_names[verdict],
        "departs", labels_json(report->harness, blames ? toolchains : 0), "toolchains",
        labels_json(report->harness, toolchains), "fault",
        fault_kind_names[kind_of(&smallest->failure)], "rules", rules_json(report, smallest),
        "count", (json_int_t)finding->origins.count, "case", json_taking(text), "cause",
        known && known->cause ? json_text(known->cause) : json_taking(symptom_text(smallest)),
        "report", json_text(known ? known->report : NULL), "path",
        json_text(entry->folder || !known ? entry->folder : known->path), "functions",
        functions_json(report, entry), "first", first_json(report, entry), "table",
        table_json(report->harness, &finding->smallest.outcome));
}

static json_t *features_json(feature_set features) {
    json_t *names = json_array();
    for (; features; features &= features - 1)
        json_array_append_new(names, json_string(abi_features[first_feature(features)].name));
    return names;
}

static json_t *left_out_json(const harness *harness) {
    json_t *list = json_array();
    for (dismissal next; (next = harness_dismissal(harness, json_array_size(list))).label;)
        json_array_append_new(
            list, json_pack("{so so}", "cc", json_text(next.label), "reason", json_text(next.why)));
    return list;
}

static json_t *toolchain_json(const report *report, size_t index) {
    const toolchain *toolchain = harness_toolchain(report->harness, index);
    selection_count count = harness_selections(report->harness, index);
    json_t *selection = toolchain->selector
                            ? json_pack("{sI sI}", "functions", (json_int_t)count.functions,
                                        "fallbacks", (json_int_t)count.fallbacks)
                            : json_null();
    return json_pack("{so ss so so s{sI sI} so}", "cc", json_text(toolchain->label), "family",
                     toolchain->family, "version", json_text(toolchain->version), "lacks",
                     features_json(harness_lacks(report->harness, index)), "tail_calls", "possible",
                     (json_int_t)report->campaign->possible_tail_calls[index], "made",
                     (json_int_t)report->campaign->tail_calls[index], "selection", selection);
}

static json_t *pairs_json(const report *report) {
    size_t count = harness_toolchain_count(report->harness);
    json_t *pairs = json_array();
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b < count; b++)
            json_array_append_new(
                pairs, json_pack("{so so sI sI}", "caller",
                                 json_text(harness_toolchain(report->harness, a)->label), "callee",
                                 json_text(harness_toolchain(report->harness, b)->label),
                                 "signatures", (json_int_t)report->campaign->paired[a][b], "broken",
                                 (json_int_t)report->campaign->broken[a][b]));
    return pairs;
}

static json_t *target_json(const report *report, double seconds) {
    const campaign *campaign = report->campaign;
    json_t *toolchains = json_array(), *skips = json_array();
    for (size_t t = 0; t < harness_toolchain_count(report->harness); t++)
        json_array_append_new(toolchains, toolchain_json(report, t));
    for (size_t i = 0; i < campaign->skips.count; i++)
        json_array_append_new(skips, json_pack("{so sI}", "reason",
                                               json_text(campaign->skips.items[i].reason), "count",
                                               (json_int_t)campaign->skips.items[i].count));
    return json_pack("{ss so sI sf sf so so so}", "target", report->target, "toolchains",
                     toolchains, "signatures", (json_int_t)campaign->signatures, "seconds", seconds,
                     "compiler_cpu_seconds", harness_compile_seconds(report->harness), "skips",
                     skips, "left_out", left_out_json(report->harness), "pairs",
                     pairs_json(report));
}

static void add_to_total(json_t *summary, const char *name, size_t amount) {
    json_t *total = json_object_get(summary, name);
    json_integer_set(total, json_integer_value(total) + (json_int_t)amount);
}

// ---- Both

summary summary_start(FILE *text) {
    return (summary){text, .json = json_pack("{si si si si si si si s[] s[] s[]}", "format",
                                             JSON_FORMAT, "signatures", 0, "values", 0, "skipped",
                                             0, "failed", 0, "unreduced", 0, "flaky", 0, "targets",
                                             "missing", "findings")};
}

void summary_add(summary *summary, const campaign *campaign, const entry_list *entries,
                 const cdecl_prototype *prototypes, double seconds) {
    const harness *harness = campaign->catalogue.harness;
    report report = {campaign, harness, abi_target_name(harness_settings(harness)->target),
                     prototypes};
    for (int accepted = 0; accepted <= 1; accepted++) {
        for (size_t i = 0; i < entries->count; i++) {
            const entry *entry = &entries->items[i];
            if (entry->accepted != accepted)
                continue;
            if (summary->text)
                print_entry(summary->text, &report, entry);
            json_array_append_new(json_object_get(summary->json, "findings"),
                                  entry_json(&report, entry));
            summary->unaccepted += !accepted;
        }
    }
    if (summary->text)
        print_totals(summary->text, &report, entries, seconds);
    json_array_append_new(json_object_get(summary->json, "targets"), target_json(&report, seconds));
    add_to_total(summary->json, "signatures", campaign->signatures);
    add_to_total(summary->json, "values", campaign->values);
    add_to_total(summary->json, "skipped", campaign->skipped);
    add_to_total(summary->json, "failed", campaign->failing);
    add_to_total(summary->json, "unreduced", count_leftovers(campaign, false));
    add_to_total(summary->json, "flaky", count_leftovers(campaign, true));
    dismissal next;
    for (size_t i = 0; (next = harness_dismissal(harness, i)).label; i++, summary->dismissed++)
        fprintf(stderr, "%s: %s is left out: it %s\n", report.target, next.label, next.why);
    summary->signatures += campaign->signatures;
    summary->unreduced += count_leftovers(campaign, false);
}

void summary_add_missing_target(summary *summary, const abi_target *target, const char *why) {
    fprintf(stderr, "%s: left out: %s\n", abi_target_name(target), why);
    json_array_append_new(
        json_object_get(summary->json, "missing"),
        json_pack("{ss so}", "target", abi_target_name(target), "reason", json_text(why)));
}

int summary_status(const summary *summary, problem *problem) {
    if (summary->unaccepted)
        return EXIT_NEW_FINDING;
    if (summary->signatures == 0)
        fail(problem, EXIT_COULD_NOT_CHECK, "nothing was checked");
    else if (summary->dismissed)
        fail(problem, EXIT_COULD_NOT_CHECK, "not every toolchain could be tested");
    else if (summary->unreduced)
        fail(problem, EXIT_COULD_NOT_CHECK, "stopped before every failure was known to be old");
    return EXIT_NOTHING_NEW;
}
