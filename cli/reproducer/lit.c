#include "cli/reproducer/lit.h"

#include "cli/reproducer/assembly.h"
#include "cli/reproducer/candidates.h"
#include "cli/reproducer/llvm_ir.h"
#include "cli/reproducer/llvm_tools.h"
#include "cli/reproducer/script.h"
#include "cli/text/describe.h"
#include "cli/text/grid.h"
#include "harness/emit/source.h"
#include "xcompile/base/file.h"
#include "xcompile/toolchain/compile.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const recipe *recipe;
    const char *scratch;
    bool is_crash;
    const char *const *functions; // that show the change
    const char *source_name;      // unless the source is IR
    lit_test test;
} lit_maker;

// What a tool prints for one source, on each side.
typedef struct {
    const llvm_tool *tool;
    const char *name, *source;
    char *outputs[2]; // NULL if it failed
    bool has_crashed[2];
} tool_outputs;

// ---- Running

static tool_outputs run_tool(const lit_maker *m, const llvm_tool *tool, const char *name,
                             const char *source) {
    tool_outputs seen = {tool, name, .source = source};
    char *path = format_text("%s/%s", m->scratch, name);
    problem ignored = {0};
    for (size_t side = BEFORE; side <= AFTER && tool->run[side].count &&
                               file_write(path, source, strlen(source), &ignored);
         side++) {
        command run = {0};
        command_append(&run, &tool->run[side]);
        command_add(&run, path);
        process_result result = toolchain_run(harness_toolchain(m->recipe->harness, side), &run,
                                              m->scratch, HANG_SECONDS);
        seen.outputs[side] = process_succeeded(&result) ? copy_text(result.output) : NULL;
        seen.has_crashed[side] = compile_status_of(&result) == COMPILE_CRASHED;
        process_result_free(&result);
        command_free(&run);
    }
    problem_clear(&ignored);
    free(path);
    return seen;
}

static void outputs_free(tool_outputs *seen) {
    free(seen->outputs[BEFORE]);
    free(seen->outputs[AFTER]);
}

// A side that only refuses the source shows nothing of the change.
static bool tells_apart(const lit_maker *m, const tool_outputs *seen, const check_list *checks) {
    size_t other = !m->test.checked;
    const char *own = seen->outputs[m->test.checked];
    if (!own || !checks->count || !passes_checks(checks, own))
        return false;
    return m->is_crash ? seen->has_crashed[other]
                       : seen->outputs[other] && !passes_checks(checks, seen->outputs[other]);
}

// Frees the checks.
static void offer(lit_maker *m, const tool_outputs *seen, check_list *checks, const char *what) {
    if (!m->test.name && tells_apart(m, seen, checks)) {
        const char *comment = strcmp(seen->name, LIT_IR) == 0 ? ";" : "//";
        text_buffer text;
        FILE *out = text_open(&text);
        fprintf(out, "%s RUN: ", comment);
        print_line(out, format_text("%s | FileCheck %%s", seen->tool->written));
        fprintf(out, "\n%s Guards against this change: ", comment);
        print_line(out, title_of(m->recipe->harness, &m->recipe->confirmed->failing));
        fprintf(out, "\n%s", seen->source);
        print_checks(out, comment, checks);
        m->test = (lit_test){seen->name, text_close(&text), what, m->test.checked};
    }
    checks_free(checks);
}

// Where a compiler crashes, it is enough that the first function comes out. A source that is made
// of the harness's own tests has other names.
static void trim_for_crash(const lit_maker *m, check_list *checks) {
    while (m->is_crash && checks->count > 1)
        free(checks->items[--checks->count].pattern);
    if (m->is_crash && !checks->count)
        PUSH(*checks, (check_line){CHECK_LABEL, copy_text(TEST_MARK)});
}

// ---- From C or C++ to IR

static void offer_ir_checks(lit_maker *m, const tool_outputs *seen, ir_extent extent) {
    static const char *const whats[] = {
        [IR_SIGNATURES] = "The signature in the IR differs, so it is a front-end test of that.",
        [IR_BODIES] = "The signature in the IR is the same, but the code that the front end writes "
                      "is not, so it is a front-end test of that."};
    for (int loose = 1; loose >= 0; loose--) {
        check_list checks = {0};
        for (const char *const *name = m->functions; *name; name++)
            add_ir_checks(&checks, seen->outputs[m->test.checked], *name, extent, loose);
        trim_for_crash(m, &checks);
        offer(m, seen, &checks,
              m->is_crash ? "It is a front-end test that must compile." : whats[extent]);
    }
}

static bool has_other_signature(const lit_maker *m, const tool_outputs *seen) {
    bool differs = m->is_crash;
    for (const char *const *name = m->functions; *name && seen->outputs[!m->test.checked]; name++)
        differs |= signatures_differ(seen->outputs[BEFORE], seen->outputs[AFTER], *name);
    return differs;
}

static void try_c(lit_maker *m, const char *source, char level, bool with_bodies) {
    for (tool_kind kind = TOOL_CC1; kind <= TOOL_DRIVER && !m->test.name; kind++) {
        llvm_tool tool = find_llvm_tool(m->recipe, kind, m->test.checked, level, m->scratch);
        tool_outputs seen = run_tool(m, &tool, m->source_name, source);
        if (seen.outputs[m->test.checked] && has_other_signature(m, &seen))
            offer_ir_checks(m, &seen, IR_SIGNATURES);
        if (seen.outputs[m->test.checked] && with_bodies)
            offer_ir_checks(m, &seen, IR_BODIES);
        outputs_free(&seen);
        llvm_tool_free(&tool);
    }
}

// ---- From IR to assembly

static void try_ir(lit_maker *m, const char *ir, char level) {
    static const char *const whats[] = {
        [TOOL_LLC] = "The back ends differ on one IR, so it is a test for `llc`.",
        [TOOL_CLANG_AS_LLC] = "The back ends differ on one IR, so it is a test for `llc`. No `llc` "
                              "beside the compilers shows that, so it was tried with clang's own "
                              "back end."};
    for (tool_kind kind = TOOL_LLC; kind <= TOOL_CLANG_AS_LLC && !m->test.name; kind++) {
        llvm_tool tool = find_llvm_tool(m->recipe, kind, m->test.checked, level, m->scratch);
        tool_outputs seen = run_tool(m, &tool, LIT_IR, ir);
        check_list checks = {0};
        for (const char *const *name = m->functions; *name && seen.outputs[m->test.checked]; name++)
            add_assembly_checks(&checks, seen.outputs[m->test.checked], *name);
        trim_for_crash(m, &checks);
        offer(m, &seen, &checks, whats[kind]);
        outputs_free(&seen);
        llvm_tool_free(&tool);
    }
}

// Either front end's IR will do, if both back ends read it. The change may hang on an attribute.
static void try_ir_of_c(lit_maker *m, const char *source, char level) {
    llvm_tool tool = find_llvm_tool(m->recipe, TOOL_DRIVER, m->test.checked, level, m->scratch);
    tool_outputs seen = run_tool(m, &tool, m->source_name, source);
    for (int attempt = 0; attempt < 4 && !m->test.name; attempt++) {
        const char *ir = seen.outputs[(m->test.checked + (size_t)attempt) % 2];
        char *tried = ir ? (attempt < 2 ? tidy_ir : copy_text)(ir) : NULL;
        if (tried)
            try_ir(m, tried, level);
        free(tried);
    }
    outputs_free(&seen);
    llvm_tool_free(&tool);
}

// ---- Either

static const char *const *functions_showing(const failure *failure) {
    static const char *const layout[] = {LAYOUT_FUNCTION, NULL}, *const callee[] = {"callee", NULL},
                             *const callers[] = {"caller_relay", "caller", NULL},
                             *const all[] = {"caller_relay", "caller", "callee", "f", "main", NULL};
    if (kind_of(failure) == FAULT_LAYOUT)
        return layout;
    if (failure->sides == BIT(SIDE_CALLER))
        return callers;
    return failure->sides == BIT(SIDE_CALLEE) ? callee : all;
}

// IR is plainest unoptimised, and assembly optimised.
lit_test make_lit_test(const reproducer *reproducer, layer layer, const char *scratch) {
    const recipe *recipe = &reproducer->recipe;
    const failure *failure = failure_of(recipe);
    lit_maker m = {recipe,
                   scratch,
                   kind_of(failure) == FAULT_COMPILER,
                   functions_showing(failure),
                   recipe->program.is_cxx ? LIT_CXX : LIT_C,
                   .test.checked = failure->change == CHANGE_FIXED ? AFTER : BEFORE};
    if (harness_toolchain(recipe->harness, BEFORE)->is_cxx !=
        harness_toolchain(recipe->harness, AFTER)->is_cxx) // one file has one language
        return m.test;
    build last = build_at_fault(recipe);
    build first = {last.toolchain, failure->levels ? (size_t)__builtin_ctz(failure->levels) : 0};
    source_file file = reproducer->status == REPRODUCER_CRASHES_COMPILER
                           ? reproducer->crashing_file
                           : minimal_source(recipe, last);
    char *source = source_text(recipe, file);
    if (source_emitter(recipe, file)->language == LANGUAGE_LLVM)
        try_ir(&m, source, level_of(recipe, last));
    else if (layer != LAYER_BACK_END)
        try_c(&m, source, level_of(recipe, first), layer == LAYER_FRONT_END);
    if (!m.test.name && layer != LAYER_FRONT_END &&
        source_emitter(recipe, file)->language != LANGUAGE_LLVM)
        try_ir_of_c(&m, source, level_of(recipe, last));
    free(source);
    return m.test;
}
