#include "cli/results/changes.h"

#include "cli/results/gaps.h"
#include "cli/text/grid.h"

#include <string.h>

static json_t *share_json(share_tried share) {
    return json_pack("{sI sI}", "tried", (json_int_t)share.tried, "total", (json_int_t)share.total);
}

static void print_share(FILE *out, const char *target, const char *what, share_tried share) {
    if (share.tried < share.total)
        fprintf(out, "%s: there was time for only %zu of the %zu %s\n", target, share.tried,
                share.total, what);
}

void report_opening(summary *summary, const opening *opening) {
    json_t *targets = json_object_get(summary->json, "targets");
    json_t *target = json_array_get(targets, json_array_size(targets) - 1);
    json_object_update_new(target, json_pack("{so so so}", "cases", share_json(opening->cases),
                                             "sweep", share_json(opening->sweep), "walk",
                                             share_json(opening->walk)));
    if (!summary->text)
        return;
    print_share(summary->text, text_in(target, "target"), "known cases", opening->cases);
    print_share(summary->text, text_in(target, "target"), "signatures of the sweep",
                opening->sweep);
    print_share(summary->text, text_in(target, "target"), "signatures of the walk", opening->walk);
}

static void print_counts(FILE *out, const json_t *summary) {
    const json_t *finding;
    const char *before = " (";
    for (change kind = CHANGE_REGRESSED; kind < CHANGE_COUNT; kind++) {
        size_t count = 0;
        EACH_IN (finding, summary, "findings")
            count += strcmp(text_in(finding, "change"), change_names[kind]) == 0;
        if (count)
            fprintf(out, "%s%zu %s", before, count, change_names[kind]);
        before = count ? ", " : before;
    }
    fputc(')', out);
}

char *comparison_text(const json_t *summary) {
    size_t changes = json_array_size(json_object_get(summary, "findings")), identical = 0;
    size_t signatures = number_in(summary, "signatures"), values = number_in(summary, "values");
    const json_t *targets = json_object_get(summary, "targets"), *target;
    text_buffer text;
    FILE *out = text_open(&text);
    if (changes) {
        fprintf(out, "%zu change%s", changes, plural(changes));
        print_counts(out, summary);
    } else {
        fputs(is_incomplete(summary) ? "incomplete: no change so far" : "no change", out);
    }
    fprintf(out, " in %zu signature%s and %zu value%s, on ", signatures, plural(signatures), values,
            plural(values));
    if (json_array_size(targets) == 1)
        fputs(text_in(json_array_get(targets, 0), "target"), out);
    else
        fprintf(out, "%zu targets", json_array_size(targets));
    EACH_IN (target, summary, "targets")
        identical += number_in(target, "identical");
    if (identical == signatures && identical && !changes)
        fputs("; all compiled to identical code", out);
    else if (identical && !changes)
        fprintf(out, "; %zu compiled to identical code", identical);
    return text_close(&text);
}
