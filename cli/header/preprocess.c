#include "cli/header/preprocess.h"

#include "cdecl/printable.h"
#include "cdecl/tidy.h"
#include "xcompile/base/file.h"
#include "xcompile/toolchain/compile.h"

#include <ctype.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { CPU_SECONDS = 10, LARGEST_OUTPUT = 64 << 20 };

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool is_regular_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && !starts_with(path, "/dev/") &&
           !starts_with(path, "/proc/");
}

// ---- Flags

// How many words from here make a flag of the preprocessor's, or 0.
static size_t preprocessor_words(const command *flags, size_t at) {
    static const char *const names[] = {"-I",        "-D",         "-U",       "-isystem",
                                        "-iquote",   "-idirafter", "-include", "-imacros",
                                        "--sysroot", "-isysroot"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (starts_with(flags->words[at], names[i]))
            return 1 + (strcmp(flags->words[at], names[i]) == 0 && at + 1 < flags->count);
    return 0;
}

static void add_flags(command *flags, const command *given, bool for_preprocessor) {
    for (size_t at = 0, count; at < given->count; at += count + !count) {
        count = preprocessor_words(given, at);
        bool is_for_both = starts_with(given->words[at], "-std=") ||
                           is_among(given->words[at], WORDS("-ffreestanding", "-nostdinc"));
        for (size_t i = 0; i < count + !count; i++)
            if (is_for_both || for_preprocessor == (count > 0))
                command_add(flags, given->words[at + i]);
    }
}

void add_reader_flags(command *flags, const command *given) {
    add_flags(flags, given, false);
}

// A test has no exceptions or RTTI, which a user's program has unless its flags say otherwise.
void add_cxx_flags(command *flags, const toolchain *toolchain, const command *given) {
    command_add_all(flags,
                    strstr(toolchain->flags, "-fno-exceptions") ? NULL : WORDS("-fexceptions"));
    command_add_all(flags, strstr(toolchain->flags, "-fno-rtti") ? NULL : WORDS("-frtti"));
    command_add(flags, "-fno-access-control");
    for (size_t i = 0; i < given->count; i++)
        if (starts_with(given->words[i], "-std="))
            command_add(flags, given->words[i]);
}

bool has_preprocessor_flags(const toolchain *toolchain) {
    command flags = {0};
    problem ignored = {0};
    bool found = false;
    command_split(&flags, toolchain->flags, &ignored);
    for (size_t at = 0; at < flags.count; at++)
        found |= preprocessor_words(&flags, at) > 0;
    command_free(&flags);
    problem_clear(&ignored);
    return found;
}

// ---- The file to give it

// Text that is not as a file holds it goes in `copy`, which looks for includes in the same folder.
static bool add_source(command *step, const preprocessing *job, const char *copy,
                       problem *problem) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const case_file *file = job->request->file;
    char *source = case_source(file), *tidy = cdecl_tidy(source);
    if (job->toolchain->is_gnu && !file->form && is_regular_file(job->name) &&
        strcmp(tidy, source) == 0) {
        COMMAND_ADD(step, job->toolchain->is_cxx ? "-xc++" : "-xc", job->name);
    } else {
        char *from = copy_text(job->name), *to = copy_text(copy);
        const char *text =
            tidy + (starts_with(tidy, byte_order_mark) ? strlen(byte_order_mark) : 0);
        COMMAND_ADD(step, job->toolchain->is_gnu ? "-iquote" : "-I", dirname(from), copy);
        if (folder_make(dirname(to), problem))
            file_write(copy, text, strlen(text), problem);
        free(from);
        free(to);
    }
    free(tidy);
    free(source);
    return !problem->status;
}

// ---- Running it

// Tests are compiled freestanding, which a user's program is not.
static process_result run_preprocessor(const preprocessing *job, const command *source,
                                       bool is_hosted) {
    command step = {0};
    command_append(&step, &job->toolchain->base);
    command_add(&step, "-E");
    if (job->toolchain->is_gnu)
        COMMAND_ADD(&step, "-dD", "-dI");
    if (job->toolchain->is_cxx) // as a case file spells them
        COMMAND_ADD(&step, "-D_Bool=bool", "-D_Alignas=alignas");
    if (job->is_cxx)
        add_cxx_flags(&step, job->toolchain, &job->request->flags);
    command_add_all(&step, is_hosted ? WORDS("-fhosted") : NULL);
    command_add_all(&step, job->keeps_comments ? WORDS("-C") : NULL);
    add_flags(&step, &job->request->flags, true);
    command_append(&step, source);
    process_result result = process_run(&step, &(process_limits){.scratch = job->scratch,
                                                                 .cpu_seconds = CPU_SECONDS,
                                                                 .seconds = job->toolchain->seconds,
                                                                 .output_limit = LARGEST_OUTPUT});
    command_free(&step);
    return result;
}

// Keeps the first failure, unless this attempt succeeds.
static void try_again(process_result *first, const preprocessing *job, const command *source,
                      bool is_hosted) {
    if (first->end != PROCESS_EXITED || first->code == 0)
        return;
    process_result next = run_preprocessor(job, source, is_hosted);
    bool has_succeeded = process_succeeded(&next);
    process_result_free(has_succeeded ? first : &next);
    if (has_succeeded)
        *first = next;
}

// Without the target's C library, a compiler's own <stdint.h> and the like still work.
static process_result run_somehow(const preprocessing *job, const command *source) {
    bool is_hosted = job->toolchain->is_gnu && job->platform->libc_package &&
                     !strstr(job->toolchain->flags, "-ffreestanding");
    process_result result = run_preprocessor(job, source, is_hosted);
    if (is_hosted)
        try_again(&result, job, source, false);
    if (job->request->has_scalable) {
        command more = {0};
        command_add_all(&more, job->platform->vector_flags);
        command_append(&more, source);
        try_again(&result, job, &more, is_hosted);
        command_free(&more);
    }
    return result;
}

// Nothing is asked of other compilers but to compile, so one may lack -E, -C or line markers.
static bool has_preprocessor(const preprocessing *job, problem *problem) {
    char *path = format_text("%s/sample.c", job->scratch);
    command source = {0};
    COMMAND_ADD(&source, "-I", job->scratch, path);
    bool found = false;
    if (file_replace(path, "#define SAMPLE int\n// kept\nSAMPLE n;\n", problem)) {
        process_result result = run_somehow(
            &(preprocessing){job->toolchain, job->platform, &(header_request){0},
                             .scratch = job->scratch, .keeps_comments = job->keeps_comments},
            &source);
        found = process_succeeded(&result) && strstr(result.output, "int n;") &&
                strstr(result.output, "sample.c\"") &&
                (!job->keeps_comments || strstr(result.output, "// kept"));
        process_result_free(&result);
    }
    command_free(&source);
    free(path);
    return found;
}

// A compiler writes `FILE:LINE:COLUMN: error: cause`.
static void report_failure(const preprocessing *job, const char *copy, const process_result *result,
                           problem *problem) {
    const char *mark = result->end == PROCESS_EXITED ? strstr(result->errors, " error: ") : NULL;
    const char *start = mark, *end = NULL;
    while (start && start > result->errors && start[-1] != '\n')
        start--;
    for (const char *at = start; at && at < mark && !end; at++)
        end = *at == ':' && isdigit((unsigned char)at[1]) ? at + 1 + strspn(at + 1, "0123456789")
                                                          : NULL;
    bool is_in_copy = end && starts_with(start, copy);
    start = is_in_copy ? start + strlen(copy) : start;
    char *why =
        end ? format_text("%s%.*s: %.*s", is_in_copy ? job->name : "", (int)(end - start), start,
                          (int)strcspn(mark + strlen(" error: "), "\n"), mark + strlen(" error: "))
            : process_describe(result);
    char *text = cdecl_printable(
        end ? format_text("%s, as %s sees it", why, job->toolchain->label)
            : format_text("%s:0: preprocessing it, %s %s", job->name, job->toolchain->label, why));
    bool is_ours = result->end == PROCESS_CANCELLED || result->end == PROCESS_NOT_STARTED;
    fail(problem, is_ours ? EXIT_COULD_NOT_CHECK : EXIT_BAD_INPUT, "%s", text);
    free(text);
    free(why);
}

static cdecl_dialect dialect_of(const toolchain *toolchain) {
    if (!toolchain->is_gnu)
        return DIALECT_OTHER;
    return toolchain_is_clang(toolchain) ? DIALECT_CLANG : DIALECT_GCC;
}

bool preprocess(const preprocessing *job, cdecl_view *view, problem *problem) {
    command source = {0};
    char *copy = format_text("%s/header/header.c", job->scratch);
    if ((job->toolchain->is_gnu || has_preprocessor(job, problem)) &&
        add_source(&source, job, copy, problem)) {
        process_result result = run_somehow(job, &source);
        if (process_succeeded(&result))
            *view = cdecl_view_of(result.output, dialect_of(job->toolchain), copy, job->name,
                                  job->is_cxx);
        else
            report_failure(job, copy, &result, problem);
        process_result_free(&result);
    }
    free(copy);
    command_free(&source);
    return !problem->status;
}
