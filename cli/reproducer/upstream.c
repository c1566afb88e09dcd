#include "cli/reproducer/upstream.h"

#include "cli/reproducer/assembly.h"
#include "cli/reproducer/candidates.h"
#include "cli/reproducer/dejagnu.h"
#include "cli/reproducer/lit.h"
#include "cli/reproducer/llvm_ir.h"
#include "cli/reproducer/script.h"
#include "cli/reproducer/search.h"
#include "cli/results/results_folder.h"
#include "cli/text/describe.h"
#include "cli/text/markup.h"
#include "xcompile/base/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_OUTPUT_LINES = 16, MOST_UNFOLDED_LINES = 60 };

// Code is shown whole, and folded if it is long. Takes `text`.
static void print_code(FILE *out, const char *language, char *text) {
    size_t lines = 0;
    for (const char *at = text; (at = strchr(at, '\n')); at++)
        lines++;
    if (lines > MOST_UNFOLDED_LINES)
        fprintf(out, "\n<details><summary>%zu lines</summary>\n", lines);
    print_block(out, language, text, SIZE_MAX);
    fputs(lines > MOST_UNFOLDED_LINES ? "\n</details>\n" : "", out);
}

// ---- What is wrong

static void print_title(FILE *out, const recipe *recipe) {
    const harness *harness = recipe->harness;
    change change = failure_of(recipe)->change;
    fprintf(out, "# [%s] ", abi_target_name(harness_settings(harness)->target));
    if (change)
        fprintf(out, "ABI %s: ", change_names[change]);
    print_prose(out, title_of(harness, &recipe->confirmed->failing));
    fputc('\n', out);
}

static void print_reported(FILE *out, const case_file *reported) {
    fputs("\n**This has been reported already**, going by what the compiler does and what sets "
          "that off: ",
          out);
    if (is_plain_link(reported->report))
        fprintf(out, "<%s>", reported->report);
    else
        print_prose(out, copy_text(reported->report));
    if (reported->cause)
        print_prose(out, format_text(" (%s)", reported->cause));
    fputc('\n', out);
}

static void print_summary(FILE *out, const recipe *recipe, const upstream_facts *facts) {
    const harness *harness = recipe->harness;
    const failing_case *failing = &recipe->confirmed->failing;
    const failure *failure = &failing->failure;
    if (facts->reported)
        print_reported(out, facts->reported);
    print_block(out, "c", cdecl_signature_text(&failing->signature, NAMES_OWN), SIZE_MAX);
    fprintf(out, "\n- Verdict: `%s`. ", verdict_names[failure->verdict]);
    print_prose(out, headline(harness, failing, failure->toolchains));
    fputs("\n- Seen: ", out);
    print_prose(out, where_seen(harness, failure));
    bool is_mixed = failure->change && kind_of(failure) != FAULT_COMPILER;
    char *pairs = (is_mixed ? mixing_text : broken_pairs)(harness, recipe->confirmed);
    if (pairs) {
        fprintf(out, "\n- %s (caller → callee): ", is_mixed ? "Mixing" : "Calls that break");
        print_prose(out, pairs);
    }
    if (compares_clangs(harness))
        fprintf(out, "\n- Layer: %s", layer_texts[facts->layer]);
    if (recipe->confirmed->others.count)
        fputs("\n- It was seen only in one file with the other prototypes of `case.h`. The sources "
              "and the assembly below leave those out, so they may not show it.",
              out);
    fputc('\n', out);
}

static void print_toolchains(FILE *out, const recipe *recipe) {
    const outcome *outcome = &recipe->confirmed->outcome;
    fputs("\n## Toolchains\n\n| name | version | command |\n|---|---|---|\n", out);
    for (size_t t = 0; t < harness_toolchain_count(recipe->harness); t++) {
        if (!((outcome->ran | failure_of(recipe)->toolchains) & BIT(t)))
            continue;
        const toolchain *toolchain = harness_toolchain(recipe->harness, t);
        command words = compiler_words(recipe, t);
        fputs("| ", out);
        print_prose(out, copy_text(shown_name(recipe->harness, t)));
        fprintf(out, " | %s %s | ", toolchain->family, toolchain->version);
        print_prose(out, command_text(&words));
        fputs(" |\n", out);
        command_free(&words);
    }
}

static void print_placement(FILE *out, const recipe *recipe) {
    text_buffer text;
    print_table(text_open(&text), "", recipe->harness, recipe->confirmed);
    char *table = text_close(&text);
    if (!*table) {
        free(table);
        return;
    }
    fputs(kind_of(failure_of(recipe)) == FAULT_LAYOUT
              ? "\n## Layout\n\n"
              : "\n## Placement\n\n`reg[4:8]` is a range of a register's bytes, and `[sp+8]` is "
                "memory at the call. ",
          out);
    fputs("The `model` column is derived from the specification; `?` marks a guess.\n", out);
    print_block(out, "text", table, SIZE_MAX);
}

static void print_rules(FILE *out, const recipe *recipe) {
    static const char *const bases[] = {[ABI_STATED] = "",
                                        [ABI_PRACTICE] = " (established practice, not stated)",
                                        [ABI_UNSPECIFIED] = " (not specified)"};
    const abi_rule *rules[ABI_MAX_RULES + 1];
    size_t count = rules_at_issue(recipe->harness, &recipe->confirmed->failing, rules);
    if (count)
        fprintf(out, "\n## Rules\n\nThe %s, in paraphrase:\n\n",
                source_of_rules(recipe->harness, &recipe->confirmed->failing));
    for (size_t i = 0; i < count; i++) {
        fprintf(out, "- `%s`%s: ", rules[i]->id, bases[rules[i]->basis]);
        print_prose(out, rule_text(rules[i]));
        fputc('\n', out);
    }
}

// ---- How to see it

#define PUT_OFF "**There was no time to try the script**"

static const struct {
    const char *purpose; // of the script
    const char *part;    // in the report, before the script's commands
    const char *before_output;
} wordings[] = {
    [REPRODUCER_FAILS] = {"Exits with 0 only if every value survives the call.",
                          "`run.sh` runs these commands. The program should exit with 0, as it "
                          "does with the call taken out.",
                          "It fails instead:"},
    [REPRODUCER_CRASHES_COMPILER] = {"Exits with 0 only if the compiler does not crash.",
                                     "`run.sh` runs this command, which should succeed.",
                                     "The compiler crashes instead:"},
    [REPRODUCER_FAILS_WITHOUT_CALL] =
        {"Exits with 0 only if every value survives, with no call.",
         "`run.sh` runs these commands. The program never calls `f`, and should exit with 0.",
         "It fails instead:"},
    [REPRODUCER_UNCONFIRMED] = {"Prints the assembly that matters.",
                                "**No standalone program was confirmed.** The one that was tried "
                                "does not pass even with the call taken out, so its failure says "
                                "nothing about this fault. `run.sh` prints the assembly instead.",
                                "Without the call:"},
    [REPRODUCER_UNTRIED] = {"Exits with 0 only if every value survives the call.",
                            "`run.sh` runs these commands. The program should exit with 0.",
                            "**The script was not tried**, since the program could not be built "
                            "and run here. It may need a library that is not installed."},
    [REPRODUCER_PUT_OFF] = {"Exits with 0 only if every value survives the call.",
                            PUT_OFF
                            ", and this report lacks its assembly. To get both, give `case.h` to "
                            "`abifuzz check --no-known`, with the same toolchains.",
                            NULL},
    [REPRODUCER_PASSES] = {"Prints the assembly that matters.",
                           "**No standalone program was found that fails.** The fault shows in "
                           "abifuzz's own test code, but not in `caller.c` and `callee.c` in any "
                           "form that was tried. `run.sh` prints the assembly instead.",
                           NULL},
    [REPRODUCER_PROBES_ONLY] = {"Prints the assembly that matters.",
                                "**Only the probes see this fault.** It shows when the compiled "
                                "code is checked against the specification, but no call between "
                                "these toolchains goes wrong. So `run.sh` prints the assembly, "
                                "and runs nothing.",
                                NULL},
};

static void print_source(FILE *out, const recipe *recipe, source_file file) {
    if (!source_emitter(recipe, file))
        return;
    char *name = source_name(recipe, file);
    fprintf(out, "\n`%s`:\n", name);
    print_code(out, strrchr(name, '.') + 1, source_text(recipe, file));
    free(name);
}

static void print_reproduction(FILE *out, const reproducer *reproducer) {
    fprintf(out, "\n## To reproduce\n\n%s\n", wordings[reproducer->status].part);
    print_block(out, "sh", reproducer_commands(reproducer), SIZE_MAX);
    if (!reproducer->output)
        return;
    fprintf(out, "\n%s\n", wordings[reproducer->status].before_output);
    print_block(out, "text", copy_text(reproducer->output), MOST_OUTPUT_LINES);
    if (reproducer->status == REPRODUCER_CRASHES_COMPILER) {
        print_source(out, &reproducer->recipe, reproducer->crashing_file);
    } else if (reproducer->status != REPRODUCER_UNCONFIRMED) {
        print_source(out, &reproducer->recipe, SOURCE_CALLER);
        print_source(out, &reproducer->recipe, SOURCE_FOREIGN_CALLER);
        print_source(out, &reproducer->recipe, SOURCE_CALLEE);
        print_source(out, &reproducer->recipe, SOURCE_FOREIGN_CALLEE);
    }
}

// ---- Assembly

static void print_functions(FILE *out, const recipe *recipe, const char *assembly) {
    const failure *failure = failure_of(recipe);
    if (kind_of(failure) == FAULT_LAYOUT) {
        print_code(out, "asm", function_assembly(assembly, LAYOUT_FUNCTION));
        return;
    }
    if (is_foreign_side(&recipe->program, SIDE_CALLER) && recipe->program.signature->relay.tail)
        print_code(out, "asm", function_assembly(assembly, "caller_relay"));
    unsigned sides = failure->sides & (BIT(SIDE_CALLER) | BIT(SIDE_CALLEE));
    for (source_file side = SOURCE_CALLER; side <= SOURCE_CALLEE; side++)
        if (!sides || sides & BIT(side))
            print_code(out, "asm", function_assembly(assembly, source_stems[side]));
}

static void print_ir_of(FILE *out, const recipe *recipe, build build, const char *folder) {
    if (!toolchain_is_clang(toolchain_of(recipe, build)) ||
        !emitter_in(recipe, build)->writes_program)
        return;
    process_result result = run_steps(ir_steps(recipe, build, folder), folder, NULL);
    if (process_succeeded(&result)) {
        fputs("\nIts IR, without attribute groups and metadata:\n", out);
        print_code(out, "llvm", tidy_ir(result.output));
    }
    process_result_free(&result);
}

static void print_assembly_of(FILE *out, const recipe *recipe, build build, const char *folder) {
    process_result result = run_steps(assembly_steps(recipe, build, folder), folder, NULL);
    bool compiled = process_succeeded(&result);
    fputs("\nFrom ", out);
    print_prose(out, copy_text(shown_name(recipe->harness, build.toolchain)));
    fprintf(out, " at -O%c%s\n", level_of(recipe, build), compiled ? ":" : ", `-S` gave nothing.");
    if (compiled)
        print_functions(out, recipe, result.output);
    print_ir_of(out, recipe, build, folder);
    process_result_free(&result);
}

static bool has_assembly(const recipe *recipe, build build) {
    return !emitter_in(recipe, build)->maker;
}

// A compiler may agree with itself at each level, and yet not from one level to another.
static void print_assembly_at_other_level(FILE *out, const recipe *recipe, build shown,
                                          const char *folder) {
    for (int side = SIDE_CALLER; side <= SIDE_CALLEE; side++) {
        build used = recipe->builds[side];
        if (used.toolchain == shown.toolchain && used.level != shown.level &&
            used.level != recipe->builds[!side].level)
            print_assembly_of(out, recipe, used, folder);
    }
}

// For comparison, a toolchain that is not at fault, or else another that is.
static void print_assembly(FILE *out, const recipe *recipe, const char *folder) {
    const failure *failure = failure_of(recipe);
    build build = build_at_fault(recipe);
    unsigned others = recipe->confirmed->outcome.ran & ~BIT(build.toolchain);
    unsigned preferred =
        others & (failure->verdict == VERDICT_DEPARTS ? ~failure->toolchains : failure->toolchains);
    source_file shown = minimal_source(recipe, build);
    fputs("\n## Assembly\n", out);
    print_source(out, recipe, shown);
    print_assembly_of(out, recipe, build, folder);
    print_assembly_at_other_level(out, recipe, build, folder);
    if (!others)
        return;
    build.toolchain = (size_t)__builtin_ctz(preferred ? preferred : others);
    if (minimal_source(recipe, build) != shown)
        print_source(out, recipe, minimal_source(recipe, build));
    if (has_assembly(recipe, build))
        print_assembly_of(out, recipe, build, folder);
}

// ---- Tests for a compiler's own suite

static void add_lit_test(FILE *out, const reproducer *reproducer, layer layer, const char *folder,
                         const char *scratch, problem *problem) {
    lit_test test = make_lit_test(reproducer, layer, scratch);
    fputs("\n## Test\n\n", out);
    if (!test.name) {
        fputs("No lit test was found that passes with one compiler and fails with the other.\n",
              out);
        return;
    }
    write_text(folder, test.name, test.text, problem);
    fprintf(out, "`%s` passes with ", test.name);
    print_prose(out, format_text("%s, and fails with %s. ",
                                 shown_name(reproducer->recipe.harness, test.checked),
                                 shown_name(reproducer->recipe.harness, !test.checked)));
    fprintf(out, "%s\n", test.what);
    print_code(out, strcmp(test.name, LIT_IR) == 0 ? "llvm" : strchr(test.name, '.') + 1,
               test.text);
}

static void add_dejagnu_test(FILE *out, const reproducer *reproducer, const char *folder,
                             problem *problem) {
    write_dejagnu_test(reproducer, folder, problem);
    dejagnu_names names = dejagnu_names_of(&reproducer->recipe);
    fprintf(out, "\n## Test\n\n`%s` is the same for GCC's test suite", names.test);
    fprintf(out,
            reproducer->status == REPRODUCER_CRASHES_COMPILER ? ".\n" : ", with `dejagnu-*%s`.\n",
            names.other_suffix);
}

const char *test_in(const char *folder) {
    static const char *const names[] = {LIT_C, LIT_CXX, LIT_IR, DEJAGNU_TEST, DEJAGNU_CXX_TEST};
    const char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(names) && !found; i++) {
        char *path = format_text("%s/%s", folder, names[i]);
        found = access(path, F_OK) == 0 ? names[i] : NULL;
        free(path);
    }
    return found;
}

// ---- The folder

// The sources must be in `scratch` already.
// The parts that take compiles to write.
static void print_evidence(FILE *out, const reproducer *reproducer, const upstream_facts *facts,
                           const char *folder, const char *scratch, problem *problem) {
    const recipe *recipe = &reproducer->recipe;
    if (kind_of(failure_of(recipe)) != FAULT_COMPILER &&
        has_assembly(recipe, build_at_fault(recipe)))
        print_assembly(out, recipe, scratch);
    if (compares_clangs(recipe->harness))
        add_lit_test(out, reproducer, facts->layer, folder, scratch, problem);
    else if (has_dejagnu_test(reproducer))
        add_dejagnu_test(out, reproducer, folder, problem);
}

static bool write_report(const reproducer *reproducer, const char *id, const upstream_facts *facts,
                         const char *folder, const char *scratch, problem *problem) {
    const recipe *recipe = &reproducer->recipe;
    text_buffer text;
    FILE *out = text_open(&text);
    print_title(out, recipe);
    print_summary(out, recipe, facts);
    print_toolchains(out, recipe);
    print_placement(out, recipe);
    if (failure_of(recipe)->verdict != VERDICT_MISCOMPILED) // that breaks no rule of the ABI
        print_rules(out, recipe);
    print_reproduction(out, reproducer);
    if (!facts->is_put_off)
        print_evidence(out, reproducer, facts, folder, scratch, problem);
    if (process_cancelled())
        fputs("\n**The run was cut off while this was written**, so parts of it may be missing.\n",
              out);
    fprintf(out, "\nFound by abifuzz, as finding %s.\n", id);
    bool written = write_text(folder, "report.md", text_close(&text), problem);
    free(text.bytes);
    return written && !problem->status;
}

static bool write_files(const recipe *start, const char *id, const upstream_facts *facts,
                        const char *folder, problem *problem) {
    char *scratch = format_text("%s/reproducer-%s", harness_scratch(start->harness), id);
    bool written = folder_make(scratch, problem);
    if (written) {
        reproducer found =
            facts->is_put_off ? guess_reproducer(start) : find_reproducer(start, scratch);
        char *commands = reproducer_commands(&found);
        written = write_sources(&found.recipe, folder, problem) &&
                  write_script(folder, wordings[found.status].purpose, commands, problem) &&
                  write_sources(&found.recipe, scratch, problem) &&
                  write_report(&found, id, facts, folder, scratch, problem);
        free(commands);
        free(found.output);
    }
    folder_remove(scratch);
    free(scratch);
    return written;
}

bool was_put_off(const char *folder) {
    problem unread = {0};
    char *path = format_text("%s/report.md", folder),
         *text = file_read(path, LARGEST_RESULT, NULL, &unread);
    bool found = text && strstr(text, PUT_OFF);
    problem_clear(&unread);
    free(text);
    free(path);
    return found;
}

bool write_upstream_report(const harness *harness, const finding *finding,
                           const upstream_facts *facts, const char *folder, problem *problem) {
    abi_types *types = harness_new_types(harness);
    failing_case shown = finding->smallest.failing;
    if (finding->smallest.outcome.vector_length)
        shown.signature =
            with_vector_length(types, &shown.signature, finding->smallest.outcome.vector_length);
    abi_placement *placement = placement_for(harness, types, &shown);
    recipe start = {.harness = harness,
                    .confirmed = &finding->smallest,
                    .program = {.types = types,
                                .signature = &finding->smallest.failing.signature,
                                .placement = placement,
                                .failure = &finding->smallest.failing.failure,
                                .outcome = &finding->smallest.outcome,
                                .machine = describe_machine(types, 0),
                                .naming = NAMES_OWN}};
    start.program.is_cxx = harness_has_cxx(start.harness);
    start.program.has_libc = platform_of(&start)->libc_package != NULL;
    add_vectors(&start.program.machine, &shown.signature);
    bool written = write_files(&start, finding->id, facts, folder, problem);
    abi_placement_free(placement);
    abi_types_free(types);
    return written;
}
