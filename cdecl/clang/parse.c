#include "cdecl/clang/parse.h"

#include "cdecl/clang/respell.h"
#include "cdecl/directive.h"
#include "cdecl/language.h"
#include "cdecl/load.h"
#include "cdecl/memory.h"
#include "cdecl/mistyped.h"
#include "cdecl/tidy.h"
#include "lowering/target.h"

#include <stdlib.h>
#include <string.h>

#define PROBE_NAME "__abifuzz_alignment"

// The caller's flags follow these, and so override them.
static const char *const default_flags[] = {
    "-xc",
    "-std=gnu17",
    "-fno-builtin", // or a library function would take its type from clang, not from the header
    "-w",
    "-ferror-limit=1",
    "-fno-spell-checking",
    "-Xclang",
    "-fexperimental-max-bitint-width=524288", // gcc has wider ones than clang on some targets
    "-resource-dir",
    CLANG_RESOURCE_DIR,
    "-include",
    PRELUDE_PATH,
};

static const char *const cxx_flags[] = {"-xc++", "-std=gnu++17", "-fno-access-control",
                                        "-D_Bool=bool"};

// Its names that clang predefines have been expanded already, or were no macros.
static const char *const view_flags[] = {"-ferror-limit=0", "-D",     READER_MACRO,
                                         "-Ulinux",         "-Uunix", "-Ui386"};

static const unsigned parse_options =
    CXTranslationUnit_DetailedPreprocessingRecord | CXTranslationUnit_SkipFunctionBodies |
    CXTranslationUnit_IncludeAttributedTypes | CXTranslationUnit_VisitImplicitAttributes;

static void fail_whole_file(cdecl_unit *unit, const char *cause) {
    if (!unit->error)
        unit->error = cdecl_format("%s:0: %s", unit->source->path, cause);
}

void cdecl_unit_fail(cdecl_unit *unit, cdecl_place place, const char *cause) {
    if (!place.file) {
        fail_whole_file(unit, cause);
    } else if (!unit->error) {
        CXString file;
        clang_getPresumedLocation(clang_getLocation(unit->parsed, place.file, place.line, 1), &file,
                                  &place.line, NULL);
        char *path = cdecl_take_string(file);
        unit->error = cdecl_format("%s:%u: %s", path, place.line, cause);
        free(path);
    }
}

// ---- The text

// Takes over the path and the text.
static void add_file(cdecl_unit *unit, const char *path, const char *text) {
    unit->files = cdecl_grow(unit->files, unit->file_count, sizeof *unit->files);
    unit->files[unit->file_count++] = (struct CXUnsavedFile){path, text, strlen(text)};
}

static void add_main_file(cdecl_unit *unit) {
    char *text = cdecl_tidy(unit->source->text);
    unit->error = unit->source->view ? NULL : cdecl_find_mistyped(unit->source->path, text);
    unit->error = unit->error ? unit->error : cdecl_find_bad_language(unit->source->path, text);
    unit->is_cxx_header = cdecl_is_cxx(unit->source->path, text);
    unit->is_cxx = unit->source->as_cxx || unit->is_cxx_header;
    // clang would take a leading - for an option, and a leading @ for a file of options.
    const char *path = unit->source->path;
    if (!unit->error)
        add_file(unit, cdecl_format("%s%s", strchr("-@", *path) ? "./" : "", path),
                 cdecl_respell(text, 0));
    free(text);
}

const char *cdecl_file_text(const cdecl_unit *unit, CXFile file) {
    const char *text = file ? clang_getFileContents(unit->parsed, file, NULL) : NULL;
    return text ? text : "";
}

// ---- Parsing

static CXTranslationUnit run_clang(const cdecl_unit *unit, struct CXUnsavedFile *files) {
    size_t given = 0, count = COUNT_OF(default_flags);
    while (unit->source->flags && unit->source->flags[given])
        given++;
    const char **flags = (const char **)cdecl_allocated(
        calloc(count + 1 + COUNT_OF(cxx_flags) + COUNT_OF(view_flags) + given, sizeof *flags));
    memcpy((void *)flags, (const void *)default_flags, sizeof default_flags);
    for (size_t i = 0; unit->is_cxx && i < COUNT_OF(cxx_flags); i++)
        flags[count++] = cxx_flags[i];
    if (unit->freestanding)
        flags[count++] = "-ffreestanding";
    for (size_t i = 0; unit->source->view && i < COUNT_OF(view_flags); i++)
        flags[count++] = view_flags[i];
    for (size_t i = 0; i < given; i++)
        flags[count++] = unit->source->flags[i];
    CXTranslationUnit parsed = clang_parseTranslationUnit(
        unit->index, files[0].Filename, flags, (int)count, files, unit->file_count, parse_options);
    free((void *)flags);
    return parsed;
}

// The caller disposes of it. NULL if there is none.
static CXDiagnostic first_error(CXTranslationUnit parsed) {
    for (unsigned i = 0; i < clang_getNumDiagnostics(parsed); i++) {
        CXDiagnostic diagnostic = clang_getDiagnostic(parsed, i);
        if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error)
            return diagnostic;
        clang_disposeDiagnostic(diagnostic);
    }
    return NULL;
}

static bool has_error(CXTranslationUnit parsed) {
    CXDiagnostic error = first_error(parsed);
    clang_disposeDiagnostic(error);
    return error != NULL;
}

// Without the target's libc, clang falls back on the host's, whose headers then fail to find the
// target's part. A missing include is a fatal error.
static bool lacks_libc(CXTranslationUnit parsed) {
    CXDiagnostic error = first_error(parsed);
    bool lacks = error && clang_getDiagnosticSeverity(error) == CXDiagnostic_Fatal &&
                 clang_Location_isInSystemHeader(clang_getDiagnosticLocation(error));
    clang_disposeDiagnostic(error);
    return lacks;
}

static bool is_rewritten(const cdecl_unit *unit, const char *path) {
    for (unsigned i = 0; i < unit->file_count; i++)
        if (strcmp(unit->files[i].Filename, path) == 0)
            return true;
    return false;
}

// A file with `// abifuzz:` lines is listed even if it stays as it is, so that they are all
// checked. glibc mentions `_Complex _Float128` in lines that clang skips. That alone is worth
// another parse only after an error.
static void rewrite_include(cdecl_unit *unit, const char *path, const char *text) {
    char *tidy = cdecl_tidy(text);
    unit->error = cdecl_find_mistyped(path, tidy);
    bool is_needed = strcmp(tidy, text) != 0 || cdecl_next_directive(tidy, &(cdecl_directive){0}) ||
                     strstr(tidy, "[[gnu::");
    char *respelt =
        is_needed || has_error(unit->parsed) ? cdecl_respell(tidy, unit->file_count) : NULL;
    if (respelt && (is_needed || strcmp(respelt, text) != 0))
        add_file(unit, cdecl_format("%s", path), respelt);
    else
        free(respelt);
    free(tidy);
}

static void visit_include(CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData data) {
    (void)stack;
    cdecl_unit *unit = data;
    size_t size = 0;
    const char *text = clang_getFileContents(unit->parsed, file, &size);
    if (depth == 0 || !text || unit->error)
        return;
    char *path = cdecl_take_string(clang_getFileName(file));
    unit->error = cdecl_check_bytes(path, text, size);
    if (!unit->error && !is_rewritten(unit, path))
        rewrite_include(unit, path, text);
    free(path);
}

static bool ask_for_instances(cdecl_unit *unit) {
    char *text = cdecl_with_instances(unit->parsed, unit->files[0].Contents, false);
    unit->has_instances = true;
    if (!text)
        return false;
    free((char *)unit->files[0].Contents);
    unit->files[0] = (struct CXUnsavedFile){unit->files[0].Filename, text, strlen(text)};
    return true;
}

static unsigned count_errors(CXTranslationUnit parsed) {
    unsigned count = 0;
    for (unsigned i = 0; i < clang_getNumDiagnostics(parsed); i++) {
        CXDiagnostic each = clang_getDiagnostic(parsed, i);
        count += clang_getDiagnosticSeverity(each) >= CXDiagnostic_Error;
        clang_disposeDiagnostic(each);
    }
    return count;
}

// An instance behind a pointer need not be valid, so those are taken only if all are.
static void try_instances_behind_pointers(cdecl_unit *unit) {
    struct CXUnsavedFile before = unit->files[0];
    char *text = cdecl_with_instances(unit->parsed, before.Contents, true);
    if (!text)
        return;
    unit->files[0] = (struct CXUnsavedFile){before.Filename, text, strlen(text)};
    CXTranslationUnit parsed = run_clang(unit, unit->files);
    bool is_valid = parsed && count_errors(parsed) <= count_errors(unit->parsed);
    clang_disposeTranslationUnit(is_valid ? unit->parsed : parsed);
    free(is_valid ? (char *)before.Contents : text);
    if (is_valid)
        unit->parsed = parsed;
    else
        unit->files[0] = before;
}

// Only a parse tells which files are included, whether libc is there, and which templates are used.
static bool prepare_another_parse(cdecl_unit *unit) {
    if (unit->source->view)
        return unit->is_cxx && !unit->has_instances && ask_for_instances(unit);
    if (!unit->freestanding && lacks_libc(unit->parsed)) {
        unit->freestanding = true;
        return true;
    }
    unsigned known = unit->file_count;
    clang_getInclusions(unit->parsed, visit_include, unit);
    return !unit->error && (unit->file_count > known ||
                            (unit->is_cxx && !unit->has_instances && ask_for_instances(unit)));
}

static bool is_on_varargs_line(const cdecl_unit *unit, cdecl_place place) {
    const char *text = cdecl_file_text(unit, place.file);
    if (!*text)
        return false;
    const char *line = start_of_line(text, text + place.offset);
    return memmem(line, strcspn(line, "\n"), VARARGS_PREFIX, strlen(VARARGS_PREFIX)) != NULL;
}

// Disposes of the error, which may be NULL.
static void report(cdecl_unit *unit, CXDiagnostic error) {
    if (!error)
        return;
    cdecl_place place = cdecl_place_at(clang_getDiagnosticLocation(error));
    char *message = cdecl_take_string(clang_getDiagnosticSpelling(error));
    char *cause =
        cdecl_format("%s%s", is_on_varargs_line(unit, place) ? "bad varargs line: " : "", message);
    cdecl_unit_fail(unit, place, cause);
    free(cause);
    free(message);
    clang_disposeDiagnostic(error);
}

void cdecl_report_errors_in(cdecl_unit *unit, const cdecl_table *files) {
    for (unsigned i = 0; i < clang_getNumDiagnostics(unit->parsed) && !unit->error; i++) {
        CXDiagnostic each = clang_getDiagnostic(unit->parsed, i);
        enum CXDiagnosticSeverity severity = clang_getDiagnosticSeverity(each);
        char *file = cdecl_presumed_file(clang_getDiagnosticLocation(each));
        if (severity == CXDiagnostic_Fatal ||
            (severity == CXDiagnostic_Error && (!*file || cdecl_table_get_text(files, file))))
            report(unit, each);
        else
            clang_disposeDiagnostic(each);
        free(file);
    }
}

cdecl_unit cdecl_parse(const cdecl_source *source) {
    cdecl_unit unit = {.source = source, .freestanding = source->view != NULL};
    add_main_file(&unit);
    if (unit.error)
        return unit;
    add_file(&unit, cdecl_format(PRELUDE_PATH), cdecl_format("%s", cdecl_prelude));
    unit.index = clang_createIndex(false, false);
    clang_toggleCrashRecovery(false); // the parent process reports a crash, with its signal
    do {
        clang_disposeTranslationUnit(unit.parsed);
        unit.parsed = run_clang(&unit, unit.files);
    } while (unit.parsed && prepare_another_parse(&unit));
    if (!unit.parsed) {
        fail_whole_file(&unit, "libclang could not start on the file; check the flags for it");
        return unit;
    }
    if (source->view && unit.is_cxx)
        try_instances_behind_pointers(&unit);
    unit.main_file = clang_getFile(unit.parsed, unit.files[0].Filename);
    if (!source->view)
        report(&unit, first_error(unit.parsed));
    return unit;
}

void cdecl_unit_dispose(cdecl_unit *unit) {
    clang_disposeTranslationUnit(unit->parsed);
    clang_disposeIndex(unit->index);
    for (unsigned i = 0; i < unit->file_count; i++) {
        free((char *)unit->files[i].Filename);
        free((char *)unit->files[i].Contents);
    }
    free(unit->files);
    free(unit->error);
}

// ---- Evaluating

// In a view, other errors are let pass.
static bool has_error_in_probe(CXTranslationUnit parsed) {
    bool found = false;
    for (unsigned i = 0; i < clang_getNumDiagnostics(parsed) && !found; i++) {
        CXDiagnostic each = clang_getDiagnostic(parsed, i);
        char *file = cdecl_presumed_file(clang_getDiagnosticLocation(each));
        found = clang_getDiagnosticSeverity(each) >= CXDiagnostic_Error &&
                strcmp(file, PROBE_NAME) == 0;
        free(file);
        clang_disposeDiagnostic(each);
    }
    return found;
}

static unsigned alignment_of_last_record(CXTranslationUnit parsed) {
    cdecl_cursors all = cdecl_children(clang_getTranslationUnitCursor(parsed));
    size_t end = all.count;
    while (end && all.items[end - 1].kind != CXCursor_StructDecl)
        end--;
    long long align = end ? clang_Type_getAlignOf(clang_getCursorType(all.items[end - 1])) : 0;
    free(all.items);
    return align > 0 ? (unsigned)align : 0;
}

unsigned cdecl_evaluate_alignment(const cdecl_unit *unit, const char *specifier) {
    size_t size = unit->file_count * sizeof *unit->files;
    struct CXUnsavedFile *files = memcpy(cdecl_allocated(malloc(size)), unit->files, size);
    char *text = cdecl_format("%s\n\n#line 1 \"" PROBE_NAME "\"\n#pragma pack()\nstruct " PROBE_NAME
                              " { %s char " PROBE_NAME "; };\n",
                              files[0].Contents, specifier);
    files[0] = (struct CXUnsavedFile){files[0].Filename, text, strlen(text)};
    CXTranslationUnit parsed = run_clang(unit, files);
    unsigned align = parsed && !has_error_in_probe(parsed) ? alignment_of_last_record(parsed) : 0;
    clang_disposeTranslationUnit(parsed);
    free(text);
    free(files);
    return align;
}
