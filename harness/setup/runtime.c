// Builds the runtime for the target.
#include "harness/emit/emitter.h"
#include "harness/setup/embedded.h"
#include "xcompile/base/cache.h"
#include "xcompile/base/file.h"
#include "xcompile/base/program.h"

#include <stdlib.h>
#include <string.h>

enum { COMPILE_SECONDS = 120, MOST_MESSAGES = 1 << 20, LARGEST_OBJECT = 4 << 20 };

static bool write_sources(const harness *harness, problem *problem) {
    bool written = true;
    for (const embedded_file *file = runtime_files; written && file->name; file++) {
        char *path = format_text("%s/%s", harness->scratch, file->name);
        written = file_write(path, file->text, strlen(file->text), problem);
        free(path);
    }
    return written;
}

// Takes the command.
static bool run_step(const harness *harness, command *step, problem *problem) {
    process_limits limits = {
        .scratch = harness->scratch, .seconds = COMPILE_SECONDS, .output_limit = MOST_MESSAGES};
    process_result result = process_run(step, &limits);
    bool done = process_succeeded(&result);
    if (!done) {
        char *why = process_describe(&result);
        fail(problem, EXIT_COULD_NOT_CHECK, "%s cannot build the runtime: %s", step->words[0], why);
        free(why);
    }
    process_result_free(&result);
    command_free(step);
    return done;
}

bool compile_for_runtime(const harness *harness, const char *source, command *objects,
                         problem *problem) {
    char *object = format_text("%s.o", source);
    command compile = {0};
    command_append(&compile, &harness->clang);
    COMMAND_ADD(&compile, "-c", source, "-o", object);
    command_add(objects, object);
    free(object);
    return run_step(harness, &compile, problem);
}

static void keep_object(const char *key, const char *object) {
    size_t size = 0;
    problem unread = {0};
    char *bytes = file_read(object, LARGEST_OBJECT, &size, &unread);
    if (bytes)
        cache_store(key, bytes, size);
    problem_clear(&unread);
    free(bytes);
}

// The source is part of abifuzz, so its name stands for it in the cache's key.
static bool add_runtime_object(const harness *harness, const char *name, command *objects,
                               problem *problem) {
    char *source = format_text("%s/%s", harness->scratch, name),
         *object = format_text("%s.o", source);
    char *key = cache_key(&harness->clang, name);
    size_t size = 0;
    char *cached = cache_fetch(key, &size);
    if (cached && file_write(object, cached, size, problem))
        command_add(objects, object);
    else if (!cached && compile_for_runtime(harness, source, objects, problem))
        keep_object(key, object);
    free(cached);
    free(key);
    free(object);
    free(source);
    return !problem->status;
}

bool add_probe(const harness *harness, const machine *machine, const char *folder, command *link,
               problem *problem) {
    uint32_t width = machine->bank_width[ABI_BANK_FLOAT];
    if (width == harness->machine.bank_width[ABI_BANK_FLOAT] || machine->vector_length) {
        command_append(link, &harness->probe);
        return true;
    }
    char *source = format_text("%s/%s", harness->scratch, harness->platform->probe);
    char *object = format_text("%s/probe.o", folder);
    char *flag = format_text("-DFLOAT_BYTES=%u", width);
    command compile = {0};
    command_append(&compile, &harness->clang);
    COMMAND_ADD(&compile, "-UFLOAT_BYTES", flag, "-c", source, "-o", object);
    bool added = run_step(harness, &compile, problem);
    command_add(link, object);
    free(flag);
    free(object);
    free(source);
    return added;
}

// ---- Makers

// Two copies of one library can share an image once one of them keeps its names to itself.
static bool seal(harness *harness, const command *libraries, const char *object, problem *problem) {
    char *sealed = format_text("%s.sealed.o", object);
    command join = {0}, hide = {0};
    bool found = find_linker(harness->platform, &join, problem) &&
                 find_binutil(harness->platform, "objcopy", &hide, problem);
    COMMAND_ADD(&join, "-r", object, libraries->words[0], "-o", sealed);
    COMMAND_ADD(&hide, "--wildcard", "--localize-symbol=ffi_*", sealed);
    bool done = found && run_step(harness, &join, problem) && run_step(harness, &hide, problem);
    command_add(&harness->linker, sealed);
    command_free(&join);
    command_free(&hide);
    free(sealed);
    return done;
}

static bool add_maker(harness *harness, const tested_toolchain *tested, problem *problem) {
    const toolchain *toolchain = &tested->toolchain;
    char *source = format_text("%s/%s", harness->scratch, tested->emitter->maker);
    char *object = format_text("%s%u.o", source, tested->maker);
    char *name = format_text("-DMAKER=" MAKER_NAME, (size_t)tested->maker);
    command compile = {0};
    command_append(&compile, &toolchain->base);
    COMMAND_ADD(&compile, "-O1", "-fno-pic", "-fno-addrsig", name, "-c", source, "-o", object);
    bool added = run_step(harness, &compile, problem);
    if (tested->maker) {
        added = added && seal(harness, &toolchain->libraries, object, problem);
    } else {
        command_add(&harness->linker, object);
        command_append(&harness->linker, &toolchain->libraries);
    }
    free(name);
    free(object);
    free(source);
    return added;
}

// clang knows where the target's C library is.
static bool link_through_clang(harness *harness, problem *problem) {
    if (harness->platform->libc_needs_gnu_ld) {
        command_free(&harness->linker);
        if (!find_binutil(harness->platform, "ld", &harness->linker, problem))
            return false;
    }
    char *ld = program_path(harness->linker.words[0]), *flag = format_text("--ld-path=%s", ld);
    command_free(&harness->linker);
    find_runtime_clang(harness->platform, &harness->linker, problem);
    COMMAND_ADD(&harness->linker, flag, "-no-pie");
    command_add_all(&harness->linker, harness->platform->libc_link_flags);
    command_add(&harness->clang, "-DWITH_LIBC");
    free(flag);
    free(ld);
    return !problem->status;
}

// ---- The whole

static bool find_tools(harness *harness, problem *problem) {
    if (!find_runtime_clang(harness->platform, &harness->clang, problem) ||
        !find_linker(harness->platform, &harness->linker, problem))
        return false;
    char *width = format_text("-DFLOAT_BYTES=%u", harness->machine.bank_width[ABI_BANK_FLOAT]);
    COMMAND_ADD(&harness->clang, "-Os", "-fno-vectorize", "-fno-slp-vectorize", "-ffreestanding",
                "-fno-pic", "-fno-stack-protector", "-fno-asynchronous-unwind-tables", width);
    free(width);
    return harness->maker_count == 0 || link_through_clang(harness, problem);
}

// A toolchain under test may be bent, so the runtime is built by a clang with no flag of the
// user's.
bool build_runtime(harness *harness, problem *problem) {
    const platform *platform = harness->platform;
    if (platform->format == IMAGE_WASM)
        harness->host_script = format_text("%s/%s", harness->scratch, platform->probe);
    bool built = find_tools(harness, problem) && write_sources(harness, problem) &&
                 add_runtime_object(harness, "runtime.c", &harness->linker, problem) &&
                 (harness->host_script ||
                  add_runtime_object(harness, platform->probe, &harness->probe, problem));
    for (size_t t = 0; built && t < harness->count; t++)
        if (harness->tested[t].emitter->maker)
            built = add_maker(harness, &harness->tested[t], problem);
    return built;
}
