#include "xcompile/toolchain/compile.h"

#include "xcompile/base/file.h"
#include "xcompile/toolchain/diagnostics.h"

#include <libgen.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sysexits.h>
#include <unistd.h>

enum { COMPILE_OUTPUT_LIMIT = 16 << 20 };

// What a wrapper script exits with when it cannot start its program, or a signal ends that.
enum { SHELL_CANNOT_RUN = 126, SHELL_NOT_FOUND = 127, SHELL_SIGNAL_BASE = 128 };

#define LEVELS "0123s"
#define NUMBERED(flag) {flag "0", flag "1", flag "2", flag "3", flag "s"}

// How each language's compilers are asked. A flag that ends in `=` is joined to its file.
static const struct {
    const char *suffix;
    const char *level_flags[sizeof LEVELS];
    const char *assembly_flag;
    const char *output_flags[2]; // for an object, and for assembly
    const char *cache_flag;      // names a folder for what it would keep of each source
    bool may_lack_assembly;      // some back end writes only objects
} spellings[LANGUAGE_COUNT] = {
    [LANGUAGE_C] = {".c", NUMBERED("-O"), "-S", .output_flags = {"-o", "-o"}},
    [LANGUAGE_CXX] = {".cpp", NUMBERED("-O"), "-S", .output_flags = {"-o", "-o"}},
    [LANGUAGE_RUST] = {".rs", NUMBERED("-Copt-level="), "--emit=asm", .output_flags = {"-o", "-o"}},
    [LANGUAGE_BARE_RUST] = {".rs", NUMBERED("-Copt-level="), "--emit=asm",
                            .output_flags = {"-o", "-o"}},
    [LANGUAGE_ZIG] = {".zig",
                      {"-ODebug", "-OReleaseSafe", "-OReleaseFast", "-OReleaseFast",
                       "-OReleaseSmall"},
                      "-fno-emit-bin",
                      {"-femit-bin=", "-femit-asm="},
                      .cache_flag = "--cache-dir",
                      .may_lack_assembly = true},
    [LANGUAGE_LIBFFI] = {".c", NUMBERED("-O"), "-S", .output_flags = {"-o", "-o"}},
    [LANGUAGE_LLVM] = {".ll", NUMBERED("-O"), "-S", .output_flags = {"-o", "-o"}},
};

const char *source_suffix(language language) {
    return spellings[language].suffix;
}

bool may_lack_assembly(const toolchain *toolchain) {
    return spellings[toolchain->language].may_lack_assembly;
}

// Assembly that is to be rewritten is the usual output.
static bool writes_assembly(const toolchain *toolchain, bool is_asked) {
    return is_asked || toolchain->rewrite;
}

void add_compile_flags(command *command, const toolchain *toolchain, char level, bool assembly) {
    if (toolchain->takes_levels)
        command_add(
            command,
            spellings[toolchain->language].level_flags[strcspn(LEVELS, (char[]){level, 0})]);
    command_add_all(command, WORDS(writes_assembly(toolchain, assembly)
                                       ? spellings[toolchain->language].assembly_flag
                                       : toolchain->mode));
}

void add_output(command *command, const toolchain *toolchain, bool assembly, const char *file) {
    const char *flag =
        spellings[toolchain->language].output_flags[writes_assembly(toolchain, assembly)];
    char *joined = format_text("%s%s", flag, file);
    command_add_all(command, strchr(flag, '=') ? WORDS(joined) : WORDS(flag, file));
    free(joined);
}

static bool mentions_any(const char *text, const char *const *phrases) {
    for (; *phrases; phrases++)
        if (strstr(text, *phrases))
            return true;
    return false;
}

static const char *const host_failures[] = {"No space left on device", "Disk quota exceeded", NULL};

// A driver exits with 1 after a crash of the compiler proper, as it does after an ordinary error.
static const char *const crash_reports[] = {
    "signal terminated program",          "error in backend",   "frontend command failed",
    "PLEASE submit a bug report",         "LLVM ERROR",         "failed due to signal",
    "the compiler unexpectedly panicked", "(Zig compiler bug)", NULL,
};

// How compilers, and the C and Rust libraries under them, say that they have met a bug of their
// own.
static const char internal_error[] =
    "internal (compiler )?error|assertion [`'].*' failed|(^|: )assert(ion)? fail|"
    "unreachable executed|panicked at|(^|: )panic: |segmentation fault|\\(core dumped\\)";

static bool reports_crash(const char *errors) {
    regex_t pattern;
    if (regcomp(&pattern, internal_error, REG_EXTENDED | REG_ICASE | REG_NEWLINE | REG_NOSUB) != 0)
        out_of_memory();
    bool found = regexec(&pattern, errors, 0, NULL, 0) == 0;
    regfree(&pattern);
    return found || mentions_any(errors, crash_reports);
}

// LLVM's way to refuse a musttail is a fatal error.
static const char *const refusals[] = {"failed to perform tail call elimination", NULL};

compile_status compile_status_of(const process_result *result) {
    if (process_succeeded(result))
        return COMPILE_DONE;
    if (result->end == PROCESS_CANCELLED || result->end == PROCESS_NOT_STARTED ||
        mentions_any(result->errors, host_failures))
        return COMPILE_ABORTED;
    if (mentions_any(result->errors, refusals))
        return COMPILE_REJECTED;
    if (result->end != PROCESS_EXITED || result->code == EX_SOFTWARE ||
        result->code > SHELL_SIGNAL_BASE || reports_crash(result->errors))
        return COMPILE_CRASHED;
    if (result->code == SHELL_CANNOT_RUN || result->code == SHELL_NOT_FOUND)
        return COMPILE_ABORTED;
    return COMPILE_REJECTED;
}

process_result toolchain_run(const toolchain *toolchain, const command *command,
                             const char *scratch, double cpu_limit) {
    return process_run(command, &(process_limits){.scratch = scratch,
                                                  .cpu_seconds = cpu_limit,
                                                  .seconds = toolchain->seconds,
                                                  .output_limit = COMPILE_OUTPUT_LIMIT});
}

command toolchain_rewrite_command(const toolchain *toolchain, const char *assembly) {
    command rewrite = {0};
    COMMAND_ADD(&rewrite, "sed", "-E", "-i");
    for (const char *const *edit = toolchain->rewrite; *edit; edit++)
        COMMAND_ADD(&rewrite, "-e", *edit);
    command_add(&rewrite, assembly);
    return rewrite;
}

command toolchain_assemble_command(const toolchain *toolchain, const char *assembly,
                                   const char *object) {
    command assemble = {0};
    command_append(&assemble, &toolchain->assembler);
    COMMAND_ADD(&assemble, "-w", "-c", assembly, "-o", object);
    return assemble;
}

// An ordinary error is the compiler's own text. Any other failure starts with how the run ended.
static char *diagnostics_of(const process_result *result, compile_status status) {
    char *errors = without_abi_notes(result->end == PROCESS_FLOODED ? "" : result->errors);
    if (status == COMPILE_REJECTED && *errors)
        return errors;
    char *end = process_describe(result);
    char *text = format_text("%s\n%s", end, errors);
    free(errors);
    free(end);
    return text;
}

static bool has_content(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

// Takes the command.
static compile_status make_file(const toolchain *toolchain, command step, const char *output,
                                compile_job *job) {
    char *path = copy_text(output);
    process_result result = toolchain_run(toolchain, &step, dirname(path), job->cpu_limit);
    compile_status status = compile_status_of(&result);
    job->cpu_seconds = result.cpu_seconds;
    for (const char *at = result.errors; (at = strstr(at, "used fallback path")); at++)
        job->fallbacks++;
    job->diagnostics = status == COMPILE_DONE ? NULL : diagnostics_of(&result, status);
    if (status == COMPILE_DONE && !has_content(output)) {
        status = COMPILE_CRASHED;
        job->diagnostics = copy_text("reported success but wrote no object\n");
    }
    process_result_free(&result);
    free(path);
    command_free(&step);
    return status;
}

// The user's own cache would grow with each batch.
static void add_cache(command *compile, const toolchain *toolchain, const char *output) {
    const char *flag = spellings[toolchain->language].cache_flag;
    char *path = copy_text(output);
    command_add_all(compile, WORDS(flag, dirname(path)));
    free(path);
}

// `more` may be NULL.
static compile_status compile_step(const toolchain *toolchain, const char *const *more,
                                   bool assembly, const char *source, const char *output,
                                   compile_job *job) {
    command compile = {0};
    command_append(&compile, &toolchain->base);
    command_add_all(&compile, job->flags);
    command_add_all(&compile, WORDS(job->last_flag));
    command_add_all(&compile, more);
    if (job->omits_version && toolchain->is_gnu)
        command_add(&compile, "-fno-ident");
    add_cache(&compile, toolchain, output);
    add_compile_flags(&compile, toolchain, job->level, assembly);
    command_add(&compile, source);
    add_output(&compile, toolchain, assembly, output);
    unlink(output); // a stale one must not pass for the result
    return make_file(toolchain, compile, output, job);
}

static compile_status compile_to(const toolchain *toolchain, const char *output, compile_job *job) {
    if (!job->front_end)
        return compile_step(toolchain, NULL, false, job->source, output, job);
    char *ir = format_text("%s.ll", output);
    compile_status status =
        compile_step(job->front_end, WORDS("-emit-llvm"), true, job->source, ir, job);
    if (status == COMPILE_DONE)
        status = compile_step(toolchain, WORDS("-Xclang", "-disable-llvm-passes"), false, ir,
                              output, job);
    free(ir);
    return status;
}

// These steps are ours, so their failure is never taken for the compiler's crash.
static compile_status assemble(const toolchain *toolchain, const char *assembly, compile_job *job) {
    compile_job ours = {0};
    compile_status status = COMPILE_DONE;
    if (toolchain->rewrite)
        status =
            make_file(toolchain, toolchain_rewrite_command(toolchain, assembly), assembly, &ours);
    if (status == COMPILE_DONE)
        status = make_file(toolchain, toolchain_assemble_command(toolchain, assembly, job->object),
                           job->object, &ours);
    job->diagnostics = ours.diagnostics;
    return status == COMPILE_CRASHED ? COMPILE_REJECTED : status;
}

compile_status toolchain_compile(const toolchain *toolchain, compile_job *job) {
    if (toolchain->assembler.count == 0)
        return compile_to(toolchain, job->object, job);
    char *assembly = format_text("%s.s", job->object);
    compile_status status = compile_to(toolchain, assembly, job);
    if (status == COMPILE_DONE)
        status = assemble(toolchain, assembly, job);
    free(assembly);
    return status;
}
