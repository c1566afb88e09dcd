#include "cli/commands/languages.h"

#include "cli/commands/input.h"
#include "cli/header/finding.h"

// Every other record without data differs for the same reason.
static const char header[] = "struct E {}; void f(struct E e, long n);\n";

static bool has_c_with_empty_structs(const harness *harness) {
    for (size_t t = 0; t < harness_toolchain_count(harness); t++)
        if (harness_toolchain(harness, t)->language == LANGUAGE_C &&
            !(harness_lacks(harness, t) & FEATURE(EMPTY)))
            return true;
    return false;
}

bool compare_languages(run *run, harness *harness, problem *problem) {
    if (!(run->options->features & FEATURE(EMPTY)) || run->options->shard ||
        !harness_has_cxx(harness) || !has_c_with_empty_structs(harness))
        return true;
    options own = {.toolchains = run->options->toolchains, .strict = run->options->strict};
    input input = {0};
    if (case_parse_forms(&own.headers, "<empty>", copy_text(header), problem) &&
        read_input(&input, &own, harness_settings(harness)->target, true, problem) &&
        read_with_toolchains(&input, harness, problem))
        report_differences(&run->summary, harness, input.types, &input.differences, &run->known,
                           run->results.folder, problem);
    input_free(&input);
    case_list_free(&own.headers);
    return !problem->status;
}
