#include "cli/header/reproducer.h"

#include "cli/header/measure.h"
#include "cli/header/program.h"
#include "cli/reproducer/script.h"
#include "cli/reproducer/start.h"
#include "cli/results/results_folder.h"
#include "cli/text/markup.h"
#include "harness/emit/emitter.h"
#include "xcompile/base/file.h"
#include "xcompile/toolchain/dialect.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OUTPUT_LINES = 16 };

typedef struct {
    const account *account;
    abi_types *types;
    recipe recipe;
    abi_signature signature;
    const char *scratch;
    problem *problem;
} attempt;

typedef struct {
    const char *purpose, *verdict;
    char *commands, *output;
} script;

// Takes the steps.
static void print_steps(FILE *out, steps lines) {
    for (size_t i = 0; i < lines.count; i++) {
        char *text = command_text(&lines.items[i]);
        fprintf(out, "%s\n", text);
        free(text);
        command_free(&lines.items[i]);
    }
    free(lines.items);
}

// ---- A program with a side from each toolchain

// `views` are those of the caller and the callee.
static bool write_program(attempt *a, const size_t views[2], const char *folder) {
    const header_difference *difference = a->account->difference;
    for (side side = SIDE_CALLER; side <= SIDE_CALLEE; side++) {
        char *text =
            difference_program(difference, a->types, views[side], side, &a->recipe.program);
        a->recipe.builds[side] = (build){difference->sides[views[side]].toolchain, 0};
        text = in_dialect(toolchain_of(&a->recipe, a->recipe.builds[side])->dialect, text);
        write_text(folder, side == SIDE_CALLER ? "caller.c" : "callee.c", text, a->problem);
        free(text);
    }
    return !a->problem->status &&
           (a->recipe.program.has_libc || write_start_files(&a->recipe, folder, a->problem));
}

static steps program_steps(const recipe *recipe, const char *folder) {
    steps all = compile_steps(recipe, folder), link = link_steps(recipe, folder);
    for (size_t i = 0; i < link.count; i++)
        PUSH(all, link.items[i]);
    free(link.items);
    return all;
}

typedef enum { NOT_BUILT, PASSES, FAILS } ending;

// `*output` becomes what it printed, and how it ended.
static ending run_program(attempt *a, const size_t views[2], char **output) {
    if (!write_program(a, views, a->scratch))
        return NOT_BUILT;
    process_result built = run_steps(program_steps(&a->recipe, a->scratch), a->scratch, NULL);
    process_result_free(&built);
    if (!process_succeeded(&built))
        return NOT_BUILT;
    steps run = {0};
    PUSH(run, run_command(&a->recipe, a->scratch));
    process_result result = run_steps(run, a->scratch, NULL);
    char *end = process_describe(&result);
    free(*output);
    *output = format_text("%s(the program %s)", result.output, end);
    free(end);
    process_result_free(&result);
    if (process_succeeded(&result))
        return PASSES;
    return result.end == PROCESS_EXITED || result.end == PROCESS_SIGNALLED ? FAILS : NOT_BUILT;
}

// It must pass when one toolchain builds both sides. An old GNU ld rejects some of a new clang's
// objects.
static bool find_failing_program(attempt *a, size_t views[2], char **output) {
    ending control = run_program(a, (size_t[]){1, 1}, output);
    a->recipe.links_with_clang = control == NOT_BUILT;
    if (control == NOT_BUILT)
        control = run_program(a, (size_t[]){1, 1}, output);
    for (size_t caller = 0; control == PASSES && caller < 2; caller++)
        if (run_program(a, (size_t[]){caller, !caller}, output) == FAILS) {
            views[SIDE_CALLER] = caller;
            views[SIDE_CALLEE] = !caller;
            return true;
        }
    return false;
}

// ---- An assertion, where only the header's own text shows the difference

static const fact *fact_to_assert(const account *account) {
    for (size_t i = 0; i < account->facts.count; i++)
        if (account->facts.items[i].expression)
            return &account->facts.items[i];
    return NULL;
}

// It is only compiled, since the declarations may be a stranger's.
static script write_assertion(const attempt *a, const fact *fact, const char *folder) {
    const header_side *second = &a->account->difference->sides[1];
    text_buffer text, commands;
    write_measured_types(text_open(&text), second->reading);
    fprintf(text.stream, "%s(%s == %s, \"the other toolchain has %s\");\n",
            second->reading->toolchain->is_cxx ? "static_assert" : "_Static_assert",
            fact->expression, fact->cells[0], fact->cells[0]);
    write_text(folder, "declarations.c", text_close(&text), a->problem);
    free(text.bytes);
    steps compile = {0};
    PUSH(compile, compiler_words(&a->recipe, second->toolchain));
    command_append(compile.items, &second->reading->flags);
    COMMAND_ADD(compile.items, "-w", second->reading->toolchain->mode, "declarations.c", "-o",
                "/dev/null");
    print_steps(text_open(&commands), compile);
    return (script){"Compiles only if this toolchain lays the header's type out as the other did.",
                    "`declarations.c` has the header as the second toolchain sees it, and asserts "
                    "what the first one measured. It does not compile.",
                    text_close(&commands), NULL};
}

// ---- The folder

static script write_sources_of(attempt *a, const char *folder) {
    size_t views[] = {0, 1};
    script made = {.purpose = "Exits with 0 only if both sides have the same types, and every "
                              "value survives the call."};
    bool fails = find_failing_program(a, views, &made.output);
    if (!fails) {
        free(made.output);
        made.output = NULL;
    }
    if (!fails && fact_to_assert(a->account))
        return write_assertion(a, fact_to_assert(a->account), folder);
    made.verdict =
        fails ? "`caller.c` and `callee.c` each have the types that their toolchain sees. The "
                "program passes if one toolchain builds both sides, and fails like this:"
              : "**No standalone program was confirmed.** `caller.c` and `callee.c` each have the "
                "types that their toolchain sees, but no mix of them was seen to fail.";
    text_buffer commands;
    write_program(a, views, folder);
    steps all = program_steps(&a->recipe, ".");
    PUSH(all, run_command(&a->recipe, "."));
    print_steps(text_open(&commands), all);
    made.commands = text_close(&commands);
    return made;
}

static char *report_text(const account *account, const harness *harness, const script *script,
                         const char *id) {
    text_buffer text, details;
    FILE *out = text_open(&text);
    fprintf(out, "# [%s] ", abi_target_name(harness_settings(harness)->target));
    print_prose(out, copy_text(account->title));
    fprintf(out, "\n\nNeither toolchain is at fault: %s them different things to compile.\n",
            account->is_by_language ? "their languages give" : "the header, or their flags, give");
    print_account(text_open(&details), "", account);
    print_block(out, "text", text_close(&details), SIZE_MAX);
    fputs("\n## To reproduce\n\n`run.sh` runs these commands.\n", out);
    print_block(out, "sh", copy_text(script->commands), SIZE_MAX);
    fprintf(out, "\n%s\n", script->verdict);
    if (script->output)
        print_block(out, "text", copy_text(script->output), MOST_OUTPUT_LINES);
    fprintf(out, "\nFound by abifuzz, as finding %s.\n", id);
    return text_close(&text);
}

bool write_difference_files(const account *account, const harness *harness, abi_types *types,
                            const char *id, const char *folder, problem *problem) {
    char *scratch = format_text("%s/reproducer-%s", harness_scratch(harness), id);
    attempt a = {account, types, .signature = difference_signature(account->difference, types, 0),
                 .scratch = scratch, .problem = problem};
    a.recipe = (recipe){.harness = harness,
                        .program = {.types = types,
                                    .signature = &a.signature,
                                    .machine = describe_machine(types, 0),
                                    .is_cxx = harness_has_cxx(harness),
                                    .emitters = {&c_emitter, &c_emitter}}};
    a.recipe.program.has_libc = platform_of(&a.recipe)->libc_package != NULL;
    script made = write_sources_of(&a, folder);
    char *report = report_text(account, harness, &made, id);
    bool written = !problem->status && write_script(folder, made.purpose, made.commands, problem) &&
                   write_text(folder, "report.md", report, problem);
    folder_remove(scratch);
    free(report);
    free(made.commands);
    free(made.output);
    free(scratch);
    return written;
}
