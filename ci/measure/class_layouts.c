// usage: measure_class_layouts TARGET COUNT CC...
// Has each compiler lay out COUNT different generated classes, and
// counts those where it differs from the model, by the rule. It shows the smallest of each kind.
#include "cdecl/print.h"
#include "cdecl/table.h"
#include "fuzz/generate/generator.h"
#include "harness/harness.h"
#include "lowering/cxx/class.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char *name, *smallest;
    size_t count;
} kind;

typedef struct {
    harness *harness;
    cdecl_table seen;
    uint64_t drawn;
    size_t agreed;
    LIST(kind) kinds;
} tally;

static subject next_class(tally *all, abi_types *types) {
    feature_set features = abi_type_features(abi_types_target(types), FEATURES_WITH_CXX);
    for (size_t t = 0; t < harness_toolchain_count(all->harness); t++)
        features &= ~harness_lacks(all->harness, t);
    for (;;) {
        generator gen = {.types = types, .random = random_stream(1, all->drawn++)};
        gen.features = class_swarm(&gen, features);
        const abi_type *type = random_class(&gen);
        if (!type || !is_class(type) || harness_obstacle(all->harness, type) != FEATURE_COUNT)
            continue;
        signature_builder builder = {.result = abi_basic(types, ABI_VOID)};
        builder_append(&builder, type);
        subject made = {builder_finish(types, &builder), .shapes = LAYOUT_ONLY};
        char *text = cdecl_signature_text(&made.signature, NAMES_CANONICAL);
        bool is_new = !cdecl_table_get_text(&all->seen, text);
        cdecl_table_intern(&all->seen, text);
        free(text);
        if (is_new)
            return made;
    }
}

// Takes the name.
static void count(tally *all, char *name, const abi_signature *signature) {
    size_t i = 0;
    while (i < all->kinds.count && strcmp(all->kinds.items[i].name, name) != 0)
        i++;
    if (i == all->kinds.count)
        PUSH(all->kinds, (kind){.name = copy_text(name)});
    kind *known = &all->kinds.items[i];
    char *text = cdecl_signature_text(signature, NAMES_CANONICAL);
    bool is_smaller = !known->smallest || strlen(text) < strlen(known->smallest);
    free(is_smaller ? known->smallest : text);
    known->smallest = is_smaller ? text : known->smallest;
    known->count++;
    free(name);
}

static void count_outcome(tally *all, const outcome *outcome, const abi_signature *signature) {
    const failure *first = outcome->failure_count ? outcome->failures : NULL;
    size_t left_out = outcome->skipped ? (size_t)__builtin_ctz(outcome->skipped) : 0;
    if (first)
        count(all,
              format_text(
                  "%s, %s, %s%s", first->rule ? first->rule->id : "no rule",
                  verdict_names[first->verdict],
                  harness_toolchain(all->harness, (size_t)__builtin_ctz(first->toolchains))->label,
                  first->toolchains & (first->toolchains - 1) ? " and others" : ""),
              signature);
    else if (outcome->skipped)
        count(all,
              format_text("%s %.60s", harness_toolchain(all->harness, left_out)->label,
                          outcome->notes[left_out]),
              signature);
    else
        all->agreed++;
}

static bool check_some(tally *all, size_t count, problem *problem) {
    abi_types *types = harness_new_types(all->harness);
    subject *subjects = allocate(count, sizeof *subjects);
    outcome *outcomes = allocate(count, sizeof *outcomes);
    for (size_t i = 0; i < count; i++)
        subjects[i] = next_class(all, types);
    bool checked = harness_check(all->harness, subjects, count, BATCH_SIZE, outcomes, problem);
    for (size_t i = 0; checked && i < count; i++) {
        count_outcome(all, &outcomes[i], &subjects[i].signature);
        outcome_free(&outcomes[i]);
    }
    free(outcomes);
    free(subjects);
    abi_types_free(types);
    return checked;
}

int main(int argc, char **argv) {
    const abi_target *target = argc > 3 ? abi_target_find(argv[1]) : NULL;
    if (!target)
        return fputs("usage: measure_class_layouts TARGET COUNT CC...\n", stderr), EXIT_BAD_INPUT;
    problem problem = {0};
    harness_options options = {target, .toolchains = (const char *const *)argv + 3, .levels = "0",
                               .jobs = 1};
    tally all = {.harness = harness_open(&options, &problem)};
    size_t wanted = strtoul(argv[2], NULL, 10);
    for (size_t done = 0; !problem.status && done < wanted; done += BATCH_SIZE)
        check_some(&all, wanted - done < BATCH_SIZE ? wanted - done : BATCH_SIZE, &problem);
    harness_close(all.harness);
    if (problem.status)
        return fprintf(stderr, "%s\n", problem.message), problem.status;
    printf("%s: all agree with the model on %zu of %zu classes\n", argv[1], all.agreed, wanted);
    for (size_t i = 0; i < all.kinds.count; i++)
        printf("\n%zu: %s\n%s", all.kinds.items[i].count, all.kinds.items[i].name,
               all.kinds.items[i].smallest + strlen(CXX_LINE "\n"));
    return 0;
}
