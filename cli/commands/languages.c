#include "cli/commands/languages.h"

#include "cdecl/print.h"
#include "cli/commands/input.h"
#include "cli/header/finding.h"
#include "fuzz/generate/sweep.h"
#include "lowering/cxx/class.h"

#include <stdlib.h>

// Those that every compiler of C has, or none unless both languages take part.
static feature_set features_of_both(const harness *harness) {
    feature_set had = FEATURES_ALL;
    bool has_c = false;
    for (size_t t = 0; t < harness_toolchain_count(harness); t++) {
        const toolchain *each = harness_toolchain(harness, t);
        if (each->language != LANGUAGE_C || each->is_cxx)
            continue;
        has_c = true;
        had &= ~harness_lacks(harness, t);
    }
    return has_c && harness_has_cxx(harness) ? had : 0;
}

// NULL if the features allow none.
static char *swept_header(const harness *harness, feature_set features) {
    abi_types *types = harness_new_types(harness);
    signature_list swept = sweep_without_data(types, features);
    text_buffer text;
    cdecl_printer *printer = cdecl_printer_new(text_open(&text), NAMES_CANONICAL);
    for (size_t i = 0; i < swept.count; i++) {
        char *name = format_text("f%zu", i);
        cdecl_print_prototype(printer, &swept.items[i], name);
        free(name);
    }
    cdecl_printer_free(printer);
    text_close(&text);
    free(swept.items);
    abi_types_free(types);
    if (swept.count)
        return text.bytes;
    free(text.bytes);
    return NULL;
}

// C++ gives a size to what has no member. Microsoft's C gives one to whatever has no data.
static bool is_memberless(const header_difference *difference) {
    const abi_type *type = difference->sides[0].origin->type;
    return type && abi_is_memberless(type);
}

// Each rule is one finding, which its first and plainest record shows.
static void join_by_rule(header_differences *all) {
    size_t kept = 0;
    for (size_t i = 0; i < all->count; i++) {
        header_difference each = all->items[i], *first = all->items;
        while (first < all->items + kept && is_memberless(first) != is_memberless(&each))
            first++;
        if (first == all->items + kept) {
            all->items[kept++] = each;
            continue;
        }
        first->toolchains |= each.toolchains;
        free((void *)each.touched.items);
    }
    all->count = kept;
}

bool compare_languages(run *run, harness *harness, problem *problem) {
    feature_set features = run->options->features & features_of_both(harness);
    char *header = features && !run->options->shard ? swept_header(harness, features) : NULL;
    if (!header)
        return true;
    options own = {.toolchains = run->options->toolchains, .strict = run->options->strict};
    input input = {0};
    if (case_parse_forms(&own.headers, "<sweep>", header, problem) &&
        read_input(&input, &own, harness_settings(harness)->target, true, problem) &&
        read_with_toolchains(&input, harness, problem)) {
        join_by_rule(&input.differences);
        report_differences(&run->summary, harness, input.types, &input.differences, &run->known,
                           run->results.folder, problem);
    }
    input_free(&input);
    case_list_free(&own.headers);
    return !problem->status;
}
