#include "fuzz/cases/case_file.h"

#include "cdecl/directive.h"
#include "cdecl/language.h"
#include "cdecl/load.h"
#include "cdecl/mistyped.h"
#include "cdecl/printable.h"
#include "cdecl/tidy.h"
#include "harness/judge/fingerprint.h"
#include "lowering/type.h"
#include "xcompile/base/process.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>

bool parse_levels(const char *list, char levels[MAX_LEVELS + 1]) {
    memset(levels, 0, MAX_LEVELS + 1);
    for (const char *at = list;; at += 2) {
        if (!*at || !strchr("0123s", *at) || (at[1] && at[1] != ','))
            return false;
        if (!strchr(levels, *at))
            levels[strlen(levels)] = *at;
        if (!at[1])
            return true;
    }
}

// ---- One line. Each reader returns NULL, or what it expected.

static int index_in(const char *const *names, int count, const char *name) {
    while (count-- > 0)
        if (strcmp(names[count], name) == 0)
            break;
    return count;
}

static const char *read_format(case_file *file, const char *value) {
    file->format = strcmp(value, "1") == 0 ? CASE_FORMAT : 0;
    return file->format ? NULL : "a format that this release knows, which is 1";
}

// A file is divided at its sound `form` lines before any line is read.
static const char *read_form(case_file *file, const char *value) {
    (void)file;
    (void)value;
    return "nothing more on the line";
}

bool case_names_target(const case_file *file, const abi_target *target) {
    for (size_t i = 0; i < file->targets.count; i++)
        if (file->targets.items[i] == target)
            return true;
    return false;
}

static const char *read_target(case_file *file, const char *value) {
    const abi_target *target = abi_target_find(value);
    if (case_names_target(file, target))
        return "each target only once";
    PUSH(file->targets, target);
    file->target = file->targets.items[0];
    return target ? NULL : "a target that `abifuzz targets` lists";
}

static const char *read_verdict(case_file *file, const char *value) {
    int found = index_in(verdict_names, VERDICT_COUNT, value);
    file->agrees = strcmp(value, "agree") == 0;
    file->verdict = found < 0 ? VERDICT_COUNT : (verdict)found;
    return found >= 0 || file->agrees ? NULL
                                      : "departs, unspecified, model-suspect, compiler-crash, "
                                        "miscompiled, different-types or agree";
}

static const char *read_fault(case_file *file, const char *value) {
    int found = index_in(fault_kind_names, FAULT_KIND_COUNT, value);
    file->kind = found < 0 ? FAULT_KIND_COUNT : (fault_kind)found;
    return found >= 0 ? NULL : "compiler, layout, placement, extension, stack or registers";
}

static const char *read_model(case_file *file, const char *value) {
    file->strict = strcmp(value, "strict") == 0;
    return file->strict ? NULL : "strict";
}

static const char *read_opt(case_file *file, const char *value) {
    return parse_levels(value, file->levels) ? NULL : "levels such as 0,2";
}

static const char *read_shape(case_file *file, const char *value) {
    int found = index_in(shape_names, SHAPE_COUNT, value);
    if (file->shapes != ALL_SHAPES)
        return "only one such line";
    file->shapes = found < 0 ? 0 : BIT(found);
    return found >= 0 ? NULL : "grouped, pointer, direct, weak or tail";
}

static const char *read_toolchain(case_file *file, record_kind kind, const char *value) {
    toolchain_record record = {.kind = kind};
    int fields =
        sscanf(value, "%ms %m[^: ]: %m[^\n]", &record.family, &record.version, &record.label);
    PUSH(file->toolchains, record);
    if (file->toolchains.count > MOST_RECORDED_TOOLCHAINS)
        return "at most 32 toolchains";
    return fields == 3 || (fields == 2 && (kind == RECORD_FIXED || !strchr(value, ':')))
               ? NULL
               : "FAMILY VERSION, or FAMILY VERSION: COMMAND";
}

static const char *read_fails(case_file *file, const char *value) {
    return read_toolchain(file, RECORD_FAILS, value);
}

static const char *read_passes(case_file *file, const char *value) {
    return read_toolchain(file, RECORD_PASSES, value);
}

static const char *read_fixed(case_file *file, const char *value) {
    return read_toolchain(file, RECORD_FIXED, value);
}

static const char *read_fingerprint(case_file *file, const char *value) {
    command_add(&file->fingerprints, value);
    return *value ? NULL : "what a finding's case.h has there";
}

static const char *read_text(char **field, const char *value) {
    if (*field)
        return "only one such line";
    *field = copy_text(value);
    return NULL;
}

static const char *read_id(case_file *file, const char *value) {
    return read_text(&file->id, value);
}

static const char *read_cause(case_file *file, const char *value) {
    return read_text(&file->cause, value);
}

static const char *read_report(case_file *file, const char *value) {
    return read_text(&file->report, value);
}

// cdecl/mistyped.c lists these too, beside those that the reader of prototypes takes.
static const struct {
    const char *key;
    const char *(*read)(case_file *file, const char *value);
} keys[] = {
    {"format", read_format},   {"form", read_form},     {"id", read_id},
    {"target", read_target},   {"model", read_model},   {"opt", read_opt},
    {"verdict", read_verdict}, {"fault", read_fault},   {"fails", read_fails},
    {"passes", read_passes},   {"fixed", read_fixed},   {"fingerprint", read_fingerprint},
    {"cause", read_cause},     {"report", read_report}, {"shape", read_shape},
};

static bool holds_for_all_forms(const cdecl_directive *line) {
    return cdecl_directive_is(line, "format") || cdecl_directive_is(line, "id") ||
           cdecl_directive_is(line, "cause") || cdecl_directive_is(line, "report");
}

static bool read_line(case_file *file, const cdecl_directive *line, problem *problem) {
    size_t key = 0;
    while (key < COUNT_OF(keys) && !cdecl_directive_is(line, keys[key].key))
        key++;
    if (key == COUNT_OF(keys))
        return true;
    char *value = cdecl_printable(format_text("%.*s", (int)line->value_length, line->value));
    const char *expected = keys[key].read(file, value);
    if (expected)
        fail(problem, EXIT_BAD_INPUT, "%s:%u: %s is `%.200s`; expected %s", file->path, line->line,
             keys[key].key, value, expected);
    free(value);
    return !expected;
}

// ---- One form

// Frees the error, which may be NULL.
static bool accept_unless(char *error, problem *problem) {
    bool accepted =
        !error ||
        fail(problem, process_cancelled() ? EXIT_COULD_NOT_CHECK : EXIT_BAD_INPUT, "%s", error);
    free(error);
    return accepted;
}

char *case_source(const case_file *file) {
    char *source = format_text("%*s%s", (int)file->line_offset, "", file->text);
    memset(source, '\n', file->line_offset);
    return source;
}

// Fills in a file that has only its `text`, `form` and `line_offset`.
static bool read_lines(case_file *file, const char *path, problem *problem) {
    file->location = copy_text(path);
    file->path = cdecl_printable(copy_text(path));
    file->verdict = VERDICT_COUNT;
    file->kind = FAULT_KIND_COUNT;
    file->shapes = ALL_SHAPES;
    if (!file->text)
        return false;
    char *source = case_source(file), *tidy = cdecl_tidy(source);
    bool read = accept_unless(cdecl_find_mistyped(path, tidy), problem);
    for (cdecl_directive line = {0}; read && cdecl_next_directive(tidy, &line);)
        read = read_line(file, &line, problem);
    free(tidy);
    free(source);
    return read;
}

bool case_parse(case_file *file, const char *path, char *text, problem *problem) {
    *file = (case_file){0};
    file->text = text;
    return read_lines(file, path, problem);
}

void case_free(case_file *file) {
    for (size_t i = 0; i < file->toolchains.count; i++) {
        free(file->toolchains.items[i].family);
        free(file->toolchains.items[i].version);
        free(file->toolchains.items[i].label);
    }
    free(file->toolchains.items);
    free((void *)file->targets.items);
    free(file->location);
    free(file->path);
    free(file->text);
    command_free(&file->fingerprints);
    free(file->id);
    free(file->cause);
    free(file->report);
}

// With a command, so that the case can be run.
static bool records(const case_file *file, record_kind kind) {
    for (size_t i = 0; i < file->toolchains.count; i++)
        if (file->toolchains.items[i].kind == kind && file->toolchains.items[i].label)
            return true;
    return false;
}

static const char *missing_line(const case_file *file) {
    if (!file->format)
        return "format";
    if (!file->target)
        return "target";
    if (file->agrees)
        return records(file, RECORD_PASSES) ? NULL : "passes FAMILY VERSION: COMMAND";
    if (file->verdict == VERDICT_COUNT)
        return "verdict";
    if (file->kind == FAULT_KIND_COUNT)
        return "fault";
    return records(file, RECORD_FAILS) ? NULL : "fails FAMILY VERSION: COMMAND";
}

// Whether the model is suspected depends on which other toolchains are there, and a miscompile is
// told only by a control.
static verdict as_seen_alone(verdict verdict) {
    return verdict == VERDICT_MODEL_SUSPECT || verdict == VERDICT_MISCOMPILED ? VERDICT_DEPARTS
                                                                              : verdict;
}

bool fails_as_recorded(const case_file *file, const failure *failure) {
    bool is_recorded = file->fingerprints.count == 0 && kind_of(failure) == file->kind;
    for (size_t i = 0; i < file->fingerprints.count; i++)
        is_recorded |= has_fingerprint(failure, file->fingerprints.words[i]);
    return is_recorded && as_seen_alone(file->verdict) == as_seen_alone(failure->verdict);
}

// ---- The forms of one file

enum { LONGEST_SHARED_TEXT = 65536 }; // since each form gets a copy

typedef struct {
    LIST(cdecl_directive) dividers;
    text_buffer shared; // the lines that hold for all forms
    unsigned shared_lines;
} outline;

// Returns NULL, or what is wrong with the line.
static const char *add_to_outline(outline *outline, FILE *shared, const cdecl_directive *line) {
    if (cdecl_directive_is(line, "form") && !line->value_length) {
        PUSH(outline->dividers, *line);
        if (ftell(shared) > LONGEST_SHARED_TEXT)
            return "the lines that hold for all forms are longer than 64 KiB";
        return outline->dividers.count < MOST_FORMS ? NULL : "a case has at most 256 forms";
    }
    if (!holds_for_all_forms(line))
        return NULL;
    fprintf(shared, "%.*s\n", (int)strcspn(line->start, "\n"), line->start);
    outline->shared_lines++;
    return outline->dividers.count
               ? "this line holds for all forms, so it belongs before the first `form` line"
               : NULL;
}

static bool read_outline(outline *outline, const char *path, const char *text, problem *problem) {
    FILE *shared = text_open(&outline->shared);
    const char *flaw = NULL;
    cdecl_directive line = {0};
    while (!flaw && cdecl_next_directive(text, &line))
        flaw = add_to_outline(outline, shared, &line);
    text_close(&outline->shared);
    return !flaw ||
           accept_unless(cdecl_printable(format_text("%s:%u: %s", path, line.line, flaw)), problem);
}

// Ready for read_lines(). The first form has the shared lines already.
static case_file cut_form(const outline *outline, const char *text, unsigned index) {
    const cdecl_directive *dividers = outline->dividers.items;
    const char *start = index ? strchrnul(dividers[index - 1].start, '\n') : text;
    start += index && *start;
    size_t length =
        index < outline->dividers.count ? (size_t)(dividers[index].start - start) : strlen(start);
    return (case_file){
        .text = format_text("%s%.*s", index ? outline->shared.bytes : "", (int)length, start),
        .form = index + 1,
        .line_offset = index ? dividers[index - 1].line - outline->shared_lines : 0};
}

static bool add_form(case_list *forms, case_file form, const char *path, problem *problem) {
    bool read = read_lines(&form, path, problem);
    PUSH(*forms, form);
    return read;
}

bool case_parse_forms(case_list *forms, const char *path, char *text, problem *problem) {
    if (!text)
        return false;
    char *tidy = cdecl_tidy(text);
    outline outline = {0};
    bool read = read_outline(&outline, path, tidy, problem);
    for (unsigned i = 0; read && i <= outline.dividers.count; i++)
        read = add_form(forms,
                        outline.dividers.count ? cut_form(&outline, tidy, i)
                                               : (case_file){.text = copy_text(text)},
                        path, problem);
    free(outline.dividers.items);
    free(outline.shared.bytes);
    free(tidy);
    free(text);
    return read;
}

bool case_read_forms(case_list *forms, const char *path, problem *problem) {
    char *error, *text = cdecl_load(path, process_cancelled, &error);
    accept_unless(error, problem);
    return case_parse_forms(forms, path, text, problem);
}

// That of its `form` line, which comes after the shared lines; or 1.
static unsigned first_line(const case_file *file) {
    unsigned shared = 0;
    for (cdecl_directive line = {0}; cdecl_next_directive(file->text, &line);)
        shared += holds_for_all_forms(&line);
    return file->form > 1 ? file->line_offset + shared : 1;
}

// ---- Folders

static bool add_for_each_target(case_list *cases, const case_file *form, problem *problem) {
    if (missing_line(form))
        return fail(problem, EXIT_BAD_INPUT,
                    "%s:%u: a case needs a `// abifuzz: %s` line; `abifuzz reduce` makes a case "
                    "from a header",
                    form->path, first_line(form), missing_line(form));
    bool read = true;
    for (size_t i = 0; read && i < form->targets.count; i++) {
        case_file copy = {
            .text = copy_text(form->text), .form = form->form, .line_offset = form->line_offset};
        read = add_form(cases, copy, form->location, problem);
        cases->items[cases->count - 1].target = form->targets.items[i];
    }
    return read;
}

static void add_case(case_list *cases, const char *path, problem *problem) {
    case_list forms = {0};
    bool read = case_read_forms(&forms, path, problem);
    for (size_t i = 0; read && i < forms.count; i++)
        read = add_for_each_target(cases, &forms.items[i], problem);
    case_list_free(&forms);
}

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

// What the user names may be a pipe.
static bool is_case(const FTSENT *entry) {
    if (entry->fts_level == FTS_ROOTLEVEL)
        return entry->fts_info == FTS_F || entry->fts_info == FTS_DEFAULT;
    const char *extension = strrchr(entry->fts_name, '.');
    return entry->fts_info == FTS_F && entry->fts_name[0] != '.' && extension &&
           (strcmp(extension, ".h") == 0 || cdecl_is_cxx(entry->fts_name, ""));
}

static bool refuse_path(const char *path, int error, problem *problem) {
    return accept_unless(cdecl_printable(format_text("%s: %s", path, strerror(error))), problem);
}

bool case_list_add(case_list *cases, const char *path, problem *problem) {
    FTS *tree = fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL | FTS_NOCHDIR, by_name);
    if (!tree)
        return refuse_path(path, errno, problem);
    for (FTSENT *entry; !problem->status && (entry = fts_read(tree));) {
        if (entry->fts_info == FTS_NS || entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR)
            refuse_path(entry->fts_path, entry->fts_errno, problem);
        else if (is_case(entry))
            add_case(cases, entry->fts_path, problem);
    }
    fts_close(tree);
    return !problem->status;
}

void case_list_free(case_list *cases) {
    for (size_t i = 0; i < cases->count; i++)
        case_free(&cases->items[i]);
    free(cases->items);
}

// ---- Prototypes

static cdecl_header read_with(abi_types *types, cdecl_source source, const platform *platform,
                              const char *const *more_flags) {
    command flags = {0};
    command_add_all(&flags, platform->clang_flags);
    if (!platform->libc_package) // clang's own stdint.h and the like then stand alone
        command_add(&flags, "-ffreestanding");
    command_add_all(&flags, more_flags);
    command_add_all(&flags, source.flags);
    source.flags = (const char *const *)flags.words;
    source.is_cancelled = process_cancelled;
    cdecl_header header = cdecl_read(types, &source);
    command_free(&flags);
    return header;
}

bool read_prototypes(abi_types *types, cdecl_source source, cdecl_header *header,
                     problem *problem) {
    const platform *platform = platform_find(abi_target_name(abi_types_target(types)));
    *header = read_with(types, source, platform, NULL);
    if (header->error && header->end == CDECL_FINISHED && platform->type_flags)
        *header = read_with(types, source, platform, platform->type_flags);
    int status = header->end == CDECL_ABANDONED ? EXIT_COULD_NOT_CHECK : EXIT_BAD_INPUT;
    return !header->error || fail(problem, status, "%s", header->error);
}

bool case_prototypes(abi_types *types, const case_file *file, cdecl_header *header,
                     problem *problem) {
    char *text = case_source(file);
    bool read = read_prototypes(types, (cdecl_source){.path = file->location, .text = text}, header,
                                problem);
    free(text);
    if (!read)
        return false;
    for (size_t i = 0; i < header->count; i++) {
        const cdecl_prototype *prototype = &header->prototypes[i];
        if (prototype->skipped)
            return fail(problem, EXIT_BAD_INPUT, "%s:%u: this case cannot be run: %s",
                        prototype->file, prototype->line, prototype->skipped);
    }
    return header->count || fail(problem, EXIT_BAD_INPUT, "%s:%u: the case has no prototype",
                                 file->path, first_line(file));
}
