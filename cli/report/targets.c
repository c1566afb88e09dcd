// What was checked on each target, on the page.
#include "cli/report/page.h"
#include "cli/results/closing.h"
#include "cli/text/grid.h"
#include "harness/outcome.h"
#include "lowering/target.h"

#include <stdlib.h>
#include <string.h>

static void print_count(FILE *out, size_t count, const char *class_unless_zero) {
    print_markup(out, "<td class=\"%s\">%zu</td>", count ? class_unless_zero : "note", count);
}

// ---- Toolchains, alone and in pairs

static void print_ledger(FILE *out, const json_t *summary, const json_t *target) {
    const json_t *each;
    fputs("<table class=\"counts\"><tr><th></th><th>judged</th><th>not ex&shy;press&shy;ible</th>"
          "<th>not checked</th><th>known faults</th><th>new faults</th></tr>\n",
          out);
    EACH_IN (each, target, "toolchains") {
        print_markup(out, "<tr><th>%s <small>%s</small></th>", text_in(each, "cc"),
                     text_in(each, "version"));
        print_count(out, number_in(each, "judged"), "");
        print_count(out, number_in(each, "inexpressible"), "");
        print_count(out, number_in(each, "not_checked"), "warn");
        print_count(out, count_faults(summary, target, each, false), "");
        print_count(out, count_faults(summary, target, each, true), "bad");
        fputs("</tr>\n", out);
    }
    fputs("</table>\n", out);
}

static void print_pair(FILE *out, const json_t *target, const char *caller, const char *callee) {
    const json_t *pair;
    EACH_IN (pair, target, "pairs")
        if (strcmp(text_in(pair, "caller"), caller) == 0 &&
            strcmp(text_in(pair, "callee"), callee) == 0)
            break;
    if (number_in(pair, "signatures"))
        print_markup(out, "<td class=\"%s\">%zu <small>of&nbsp;%zu</small></td>",
                     number_in(pair, "broken") ? "warn" : "good", number_in(pair, "broken"),
                     number_in(pair, "signatures"));
    else
        fputs("<td class=\"note\">none ran</td>", out);
}

static void print_pairs(FILE *out, const json_t *target) {
    const json_t *pair;
    command names = {0};
    EACH_IN (pair, target, "pairs")
        if (names.count < MAX_TOOLCHAINS * MAX_TOOLCHAINS &&
            !is_among(text_in(pair, "caller"), (const char *const *)names.words))
            command_add(&names, text_in(pair, "caller"));
    if (names.count == 0)
        return;
    fputs("<table class=\"counts pairs\"><caption>Calls that go wrong</caption>\n"
          "<tr><th><small>caller&nbsp;↓ callee&nbsp;→</small></th>",
          out);
    for (size_t callee = 0; callee < names.count; callee++)
        print_markup(out, "<th>%s</th>", names.words[callee]);
    for (size_t caller = 0; caller < names.count; caller++) {
        print_markup(out, "</tr>\n<tr><th>%s</th>", names.words[caller]);
        for (size_t callee = 0; callee < names.count; callee++)
            print_pair(out, target, names.words[caller], names.words[callee]);
    }
    fputs("</tr></table>\n", out);
    command_free(&names);
}

// ---- What was left out

static void print_skips(FILE *out, const json_t *target) {
    const json_t *each;
    const char *list = json_object_get(target, "unjudged") ? "unjudged" : "skips";
    if (!json_array_size(json_object_get(target, list)))
        return;
    fputs("<details><summary>Why some were not judged</summary><ul>\n", out);
    EACH_IN (each, target, list) {
        const char *only = text_in(each, "only");
        if (*text_in(each, "name"))
            print_markup(out, "<li>%s:%zu: <code>%s</code>: %s\n", text_in(each, "file"),
                         number_in(each, "line"), text_in(each, "name"), text_in(each, "reason"));
        else
            print_markup(out, "<li>%zu%s%s: %s\n", number_in(each, "count"),
                         *only ? " that compile only " : "", only, text_in(each, "reason"));
    }
    fputs("</ul></details>\n", out);
}

static bool is_unreached(const json_t *coverage, const char *id) {
    const json_t *each;
    EACH_IN (each, coverage, "unreached")
        if (json_is_string(each) && strcmp(json_string_value(each), id) == 0)
            return true;
    return false;
}

static void print_rules(FILE *out, const abi_target *target, const json_t *coverage, bool missed) {
    for (size_t i = 0; i < target->rule_count; i++) {
        const abi_rule *rule = &target->rules[i];
        if (is_unreached(coverage, rule->id) == missed)
            print_markup(out,
                         "<li><span class=\"%s\">%s</span> <code>%s</code> %s <small>%s</small>\n",
                         missed ? "warn" : "good", missed ? "missed" : "reached", rule->id,
                         rule->text, rule->section ? rule->section : "");
    }
}

static void print_coverage(FILE *out, const json_t *entry) {
    const json_t *coverage = json_object_get(entry, "coverage");
    const abi_target *target = coverage ? abi_target_find(text_in(entry, "target")) : NULL;
    if (!target)
        return;
    size_t reached = 0;
    for (size_t i = 0; i < target->rule_count; i++)
        reached += !is_unreached(coverage, target->rules[i].id);
    print_markup(out,
                 "<details><summary>%zu of the model's %zu rules were reached <meter max=\"%zu\" "
                 "value=\"%zu\"></meter></summary><ul>\n",
                 reached, target->rule_count, target->rule_count, reached);
    print_rules(out, target, coverage, true);
    print_rules(out, target, coverage, false);
    fputs("</ul></details>\n", out);
}

// ---- Whole targets

static void start_target(FILE *out, const json_t *target) {
    print_markup(out, "<section class=\"card\"><h3>%s <small>%zu signature%s</small></h3>\n",
                 text_in(target, "target"), number_in(target, "signatures"),
                 plural(number_in(target, "signatures")));
}

void print_checked_targets(FILE *out, const json_t *summary) {
    const json_t *target;
    fputs(
        "<h2>What was checked</h2>\n<p class=\"note\">A signature is <i>judged</i> if the "
        "toolchain's code got a verdict, <i>not expressible</i> if the toolchain is known to lack "
        "part of it, and otherwise <i>not checked</i>. Calls that go wrong include those of known "
        "findings.</p>\n",
        out);
    EACH_IN (target, summary, "targets") {
        start_target(out, target);
        fputs("<div class=\"beside\">", out);
        print_ledger(out, summary, target);
        print_pairs(out, target);
        fputs("</div>\n", out);
        print_skips(out, target);
        print_coverage(out, target);
        fputs("</section>\n", out);
    }
}

static void print_stage(FILE *out, const json_t *target, const char *field, const char *name) {
    const json_t *share = json_object_get(target, field);
    if (number_in(share, "total"))
        print_markup(out, "<dt>%s<dd class=\"%s\">%zu of %zu tried\n", name,
                     number_in(share, "tried") < number_in(share, "total") ? "warn" : "",
                     number_in(share, "tried"), number_in(share, "total"));
}

// Both sides have the same counts.
void print_compared_targets(FILE *out, const json_t *summary) {
    const json_t *target, *each;
    fputs("<h2>What was compared</h2>\n", out);
    EACH_IN (target, summary, "targets") {
        const json_t *sides = json_object_get(target, "toolchains");
        const json_t *after = json_array_get(sides, AFTER);
        start_target(out, target);
        print_markup(out,
                     "<dl><dt>versions<dd>%s → %s\n<dt>compared<dd>%zu, of which %zu compiled to "
                     "identical code\n<dt>left out<dd>%zu not expressible, %zu not checked\n",
                     text_in(json_array_get(sides, BEFORE), "version"), text_in(after, "version"),
                     number_in(after, "judged"), number_in(target, "identical"),
                     number_in(after, "inexpressible"), number_in(after, "not_checked"));
        print_stage(out, target, "cases", "known cases");
        print_stage(out, target, "sweep", "signatures of the sweep");
        print_stage(out, target, "walk", "plain classes");
        EACH_IN (each, target, "latent")
            print_markup(out, "<dt>latent in both<dd>%s\n", text_in(each, "cause"));
        fputs("</dl>\n", out);
        print_skips(out, target);
        fputs("</section>\n", out);
    }
}
