#include "harness/run/link.h"

#include "harness/emit/source.h"
#include "lowering/conventions/libcall.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LINK_SECONDS = 120, MOST_MESSAGES = 16 << 20 };

typedef void text_writer(FILE *out, const batch *batch, const plan *plan);

// Returns the file's path, or NULL.
static char *write_file(batch *batch, const plan *plan, const char *name, text_writer *write) {
    text_buffer text;
    write(text_open(&text), batch, plan);
    text_close(&text);
    bool written = batch_write(batch, name, text.bytes, text.size);
    free(text.bytes);
    return written ? format_text("%s/%s", batch->folder, name) : NULL;
}

// Writes the name of each function that a direct call names, between two texts.
static void write_forwarders(FILE *out, const batch *batch, const char *before, const char *after) {
    for (size_t i = 0; i < batch->count; i++) {
        const test *test = &batch->tests[i];
        if (is_libcall(signature_of(test)))
            fprintf(out, "%s%s%s", before, routine_of(signature_of(test))->symbol, after);
        for (call_shape shape = SHAPE_DIRECT; shape < SHAPE_COUNT; shape++) {
            for (size_t t = 0; t < batch->harness->count; t++) {
                if (!(test->shapes[t] & BIT(shape)))
                    continue;
                fputs(before, out);
                print_forwarder(out, test, t, shape);
                fputs(after, out);
            }
        }
    }
}

// ---- ELF

static void write_symbol_words(FILE *out, const plan *plan) {
    fputs("abifuzz_symbols = .;\n", out);
    for (size_t i = 0; i < plan->symbols.count; i++)
        fprintf(out, "LONG(%s)\n", plan->symbols.items[i].name);
}

static void write_arena(FILE *out, const char *placing) {
    fprintf(out, ".arena %#x (NOLOAD) : %s{ abifuzz_io = .; . += %#x; }\n", ARENA_ADDRESS, placing,
            MEMORY_END - ARENA_ADDRESS);
}

// The code fills its last page, or a section that the linker puts next would make that
// unexecutable. Each other segment starts a page too, since QEMU may clear what shares one.
static void write_script(FILE *out, const batch *batch, const plan *plan) {
    fputs("ENTRY(_start)\nSECTIONS {\n. = 0x100000;\n"
          ".text : { *(.text .text.*) . = ALIGN(0x10000); }\n.rodata : {\n",
          out);
    write_symbol_words(out, plan);
    fputs("*(.rodata .rodata.*) }\n"
          ". = ALIGN(0x10000);\n.got : { *(.got .toc) }\n"
          ". = ALIGN(0x10000);\n.data : { *(.data .data.* .branch_lt) }\n"
          ".bss : { *(.sbss .sbss.* .bss .bss.*) }\n",
          out);
    write_arena(out, "");
    fputs("}\n", out);
    write_forwarders(out, batch, "", " = abifuzz_forward;\n");
}

// The C library needs the linker's own layout, so this only adds to that. AT gives the arena a
// segment of its own. Otherwise all below it is mapped, and a library's copy that runs wild takes
// seconds to cross that.
static void write_script_for_libc(FILE *out, const batch *batch, const plan *plan) {
    fputs("SECTIONS { .abifuzz_symbols : ALIGN(8) {\n", out);
    write_symbol_words(out, plan);
    fputs("LONG(0) } } INSERT AFTER .rodata;\nSECTIONS {\n", out);
    write_arena(out, "AT(ADDR(.arena)) ");
    fputs("} INSERT AFTER .bss;\n", out);
    write_forwarders(out, batch, "", " = abifuzz_forward;\n");
}

static bool add_elf_layout(command *link, batch *batch, const plan *plan) {
    char *script = write_file(batch, plan, "link.ld",
                              batch->harness->maker_count ? write_script_for_libc : write_script);
    if (!script)
        return false;
    COMMAND_ADD(link, "-T", script);
    free(script);
    return true;
}

// ---- WebAssembly

// The linker checks a function's type only where it is called, so any will do here. A forwarder
// that only weak calls named would become a trap, and not an import.
static void write_symbol_table(FILE *out, const batch *batch, const plan *plan) {
    for (size_t i = 0; i < plan->symbols.count; i++) {
        const symbol *symbol = &plan->symbols.items[i];
        fprintf(out, symbol->is_data ? "extern char %s[];\n" : "void %s(void);\n", symbol->name);
    }
    write_forwarders(out, batch, "void ", "(void);\n");
    fputs("void *const abifuzz_symbols[] = {\n", out);
    for (size_t i = 0; i < plan->symbols.count; i++)
        fprintf(out, "%s,\n", plan->symbols.items[i].name);
    write_forwarders(out, batch, "", ",\n");
    fputs("0};\n", out);
}

// The runtime's stack comes first and is deep, so that a small number taken for an address harms
// nothing.
static bool add_wasm_layout(command *link, batch *batch, const plan *plan) {
    char *table = write_file(batch, plan, "symbols.c", write_symbol_table);
    bool added = table && compile_for_runtime(batch->harness, table, link, &batch->problem);
    char *memory = format_text("--initial-memory=%d", MEMORY_END);
    COMMAND_ADD(link, memory, "--import-undefined", "--export-table", "--stack-first",
                "-zstack-size=2097152", "--export=__stack_pointer", "--export=abifuzz_main",
                "--export=abifuzz_on_record", "--export=abifuzz_injected",
                "--export=abifuzz_returned", "--export=abifuzz_recorded", "--export=abifuzz_reply");
    free(memory);
    free(table);
    return added;
}

// ---- Either

static bool uses_lld(const harness *harness) {
    return !harness->maker_count || !harness->platform->libc_needs_gnu_ld;
}

// Adds flags for the linker itself, which clang runs if there is a maker.
static void add_link_flags(command *link, const harness *harness, const char *const *flags) {
    for (; *flags; flags++)
        command_add_all(link, harness->maker_count ? WORDS("-Xlinker", *flags) : WORDS(*flags));
}

// A helper's name may have the mark of a generated one, as __sync_lock_test_and_set_4 does.
static bool has_numbered(const char *name, const char *mark) {
    const char *at = strstr(name, mark);
    return at && isdigit((unsigned char)at[strlen(mark)]);
}

// A compiler may call a helper from its own library. Only the tests that reach one are lost.
static bool stand_in_for_missing(command *link, const harness *harness, const char *errors) {
    const char *marker = uses_lld(harness) ? "undefined symbol: " : "undefined reference to `";
    size_t before = link->count;
    for (const char *at = errors; (at = strstr(at, marker));) {
        at += strlen(marker);
        char *option = format_text("--defsym=%.*s=abifuzz_missing", (int)strcspn(at, "'\n"), at);
        if (!has_numbered(option, TEST_MARK) && !has_numbered(option, GROUP_MARK))
            add_link_flags(link, harness, WORDS(option));
        free(option);
    }
    return link->count > before;
}

// An object may be marked with the ABI that a flag has bent it to. That is for the checks to find.
static bool overlook_marks(command *link, const harness *harness, const char *errors) {
    bool marked = strstr(errors, "cannot link object files with different") != NULL;
    if (marked)
        add_link_flags(link, harness, WORDS("--noinhibit-exec"));
    return marked;
}

static bool run_linker(batch *batch, command *link) {
    process_limits limits = {.seconds = LINK_SECONDS, .output_limit = MOST_MESSAGES};
    process_result result = process_run(link, &limits);
    for (int retries = 2; retries-- && !process_succeeded(&result) &&
                          (stand_in_for_missing(link, batch->harness, result.errors) ||
                           overlook_marks(link, batch->harness, result.errors));) {
        process_result_free(&result);
        result = process_run(link, &limits);
    }
    bool linked =
        process_succeeded(&result) || batch_give_up(batch, "the objects do not link", &result);
    process_result_free(&result);
    return linked;
}

static void add_objects(command *link, const batch *batch, size_t toolchain) {
    size_t before = link->count;
    for (size_t level = 0; level < MAX_LEVELS; level++)
        command_append(link, &batch->builds[toolchain][level].objects);
    if (link->count > before)
        command_append(link, &batch->harness->tested[toolchain].toolchain.libraries);
}

static bool link_toolchains(batch *batch, const plan *plan, unsigned toolchains) {
    static bool (*const add_layout[])(command *, struct batch *, const struct plan *) = {
        [IMAGE_ELF] = add_elf_layout, [IMAGE_WASM] = add_wasm_layout};
    const harness *harness = batch->harness;
    command link = {0};
    command_append(&link, &harness->linker);
    bool has_probe = add_probe(harness, batch->count ? &batch->tests->machine : &harness->machine,
                               batch->folder, &link, &batch->problem);
    for (size_t t = 0; t < harness->count; t++)
        if (toolchains & BIT(t))
            add_objects(&link, batch, t);
    command_add_all(&link, harness->options.links);
    if (uses_lld(harness))
        add_link_flags(&link, harness, WORDS("--error-limit=0", "--threads=1"));
    // A library may have its own memcpy, or _start. The first is kept.
    if (harness->maker_count || (harness->options.links && harness->platform->format == IMAGE_ELF))
        add_link_flags(&link, harness, WORDS("--allow-multiple-definition"));
    COMMAND_ADD(&link, "-o", batch->image);
    bool linked = has_probe && add_layout[harness->platform->format](&link, batch, plan) &&
                  run_linker(batch, &link);
    command_free(&link);
    return linked;
}

bool link_image(batch *batch, const plan *plan) {
    return link_toolchains(batch, plan, UINT32_MAX);
}

// ---- Whose fault a failure is

static unsigned taking_part(const batch *batch) {
    unsigned toolchains = 0;
    for (size_t i = 0; i < batch->count; i++)
        toolchains |= batch->tests[i].toolchains;
    return toolchains;
}

// Its plan is made as if it ran alone, so that the symbols which it fails to define count too.
static bool links_alone(batch *batch, unsigned toolchains) {
    unsigned *all = allocate(batch->count, sizeof *all);
    for (size_t i = 0; i < batch->count; i++) {
        all[i] = batch->tests[i].toolchains;
        batch->tests[i].toolchains &= toolchains;
    }
    plan plan;
    make_plan(&plan, batch);
    bool linked = link_toolchains(batch, &plan, toolchains);
    plan_free(&plan);
    for (size_t i = 0; i < batch->count; i++)
        batch->tests[i].toolchains = all[i];
    free(all);
    return linked;
}

static void leave_out_of_batch(batch *batch, size_t toolchain) {
    const char *error = strstr(batch->problem.message, "error: ");
    note_trouble(&batch->harness->tested[toolchain],
                 format_text("writes objects that do not link: %s",
                             error ? error + strlen("error: ") : batch->problem.message));
    for (size_t i = 0; i < batch->count; i++)
        if (batch->tests[i].toolchains & BIT(toolchain))
            leave_out(&batch->tests[i], toolchain, copy_text("writes objects that do not link"));
    for (size_t level = 0; level < MAX_LEVELS; level++)
        command_free(&batch->builds[toolchain][level].objects);
    problem_clear(&batch->problem);
}

bool leave_out_unlinkable(batch *batch) {
    problem together = batch->problem;
    unsigned before = taking_part(batch);
    batch->problem = (problem){0};
    bool is_some_toolchain = links_alone(batch, 0);
    for (size_t t = 0; is_some_toolchain && t < batch->harness->count; t++)
        if (before & BIT(t) && !links_alone(batch, BIT(t)) && !process_cancelled())
            leave_out_of_batch(batch, t);
    bool found = taking_part(batch) != before;
    if (!found)
        problem_pass_on(&batch->problem, &together);
    problem_clear(&together);
    return found;
}
