#include "fuzz/case_file.h"

#include "cdecl/directive.h"
#include "fuzz/mistyped.h"
#include "lowering/type.h"
#include "xcompile/file.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 16 << 20 };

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

static const char *read_target(case_file *file, const char *value) {
    const abi_target *target = abi_target_find(value);
    for (size_t i = 0; i < file->targets.count; i++)
        if (file->targets.items[i] == target)
            return "each target only once";
    PUSH(file->targets, target);
    file->target = file->targets.items[0];
    return target ? NULL : "a target that `abifuzz targets` lists";
}

static const char *read_verdict(case_file *file, const char *value) {
    int found = index_in(verdict_names, VERDICT_COUNT, value);
    file->agrees = strcmp(value, "agree") == 0;
    file->verdict = found < 0 ? VERDICT_COUNT : (verdict)found;
    return found >= 0 || file->agrees
               ? NULL
               : "departs, unspecified, model-suspect, compiler-crash or agree";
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

static const struct {
    const char *key;
    const char *(*read)(case_file *file, const char *value);
} keys[] = {
    {"format", read_format},
    {"id", read_id},
    {"target", read_target},
    {"model", read_model},
    {"opt", read_opt},
    {"verdict", read_verdict},
    {"fault", read_fault},
    {"fails", read_fails},
    {"passes", read_passes},
    {"fixed", read_fixed},
    {"cause", read_cause},
    {"report", read_report},
    // The reader of prototypes takes these.
    {"varargs", NULL},
    {"tailcall", NULL},
    {"musttail", NULL},
    {"llvm", NULL},
};

static bool read_line(case_file *file, const cdecl_directive *line, problem *problem) {
    size_t key = 0;
    while (key < COUNT_OF(keys) && !cdecl_directive_is(line, keys[key].key))
        key++;
    if (key == COUNT_OF(keys))
        return fail(problem, EXIT_BAD_INPUT, "%s:%u: `// abifuzz: %.*s` is not a known line",
                    file->path, line->line, (int)line->key_length, line->key);
    char *value = format_text("%.*s", (int)line->value_length, line->value);
    const char *expected = keys[key].read ? keys[key].read(file, value) : NULL;
    if (expected)
        fail(problem, EXIT_BAD_INPUT, "%s:%u: %s is `%s`; expected %s", file->path, line->line,
             keys[key].key, value, expected);
    free(value);
    return !expected;
}

// ---- One file

bool case_parse(case_file *file, const char *path, char *text, problem *problem) {
    *file = (case_file){
        .path = copy_text(path), .text = text, .verdict = VERDICT_COUNT, .kind = FAULT_KIND_COUNT};
    if (text && strchr(text, '\r') && !strchr(text, '\n') && strstr(text, "abifuzz:"))
        return fail(problem, EXIT_BAD_INPUT,
                    "%s:1: its lines end in CR alone; save it with LF or CRLF", path);
    unsigned mistyped = text ? find_mistyped_line(text) : 0;
    if (mistyped)
        return fail(problem, EXIT_BAD_INPUT,
                    "%s:%u: this comment looks mistyped; write `// abifuzz: KEY VALUE` on a line "
                    "of its own",
                    path, mistyped);
    cdecl_directive line = {0};
    bool read = text != NULL;
    while (read && cdecl_next_directive(text, &line))
        read = read_line(file, &line, problem);
    return read;
}

bool case_read(case_file *file, const char *path, problem *problem) {
    return case_parse(file, path, file_read(path, LARGEST_FILE, NULL, problem), problem);
}

void case_free(case_file *file) {
    for (size_t i = 0; i < file->toolchains.count; i++) {
        free(file->toolchains.items[i].family);
        free(file->toolchains.items[i].version);
        free(file->toolchains.items[i].label);
    }
    free(file->toolchains.items);
    free((void *)file->targets.items);
    free(file->path);
    free(file->text);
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

bool fails_as_recorded(const case_file *file, const failure *failure) {
    // Whether the model is suspected depends on which other toolchains are there.
    bool against_model = file->verdict == VERDICT_DEPARTS || file->verdict == VERDICT_MODEL_SUSPECT;
    bool same_verdict = against_model ? failure->verdict == VERDICT_DEPARTS ||
                                            failure->verdict == VERDICT_MODEL_SUSPECT
                                      : failure->verdict == file->verdict;
    return same_verdict && kind_of(failure) == file->kind;
}

// ---- Folders

static bool add_case(case_list *cases, const char *path, problem *problem) {
    case_file file;
    bool read = case_read(&file, path, problem);
    PUSH(*cases, file);
    if (read && missing_line(&file))
        return fail(problem, EXIT_BAD_INPUT,
                    "%s:1: a case needs a `// abifuzz: %s` line; `abifuzz reduce` makes a case "
                    "from a header",
                    path, missing_line(&file));
    for (size_t i = 1; read && i < file.targets.count; i++) {
        case_file again;
        read = case_read(&again, path, problem);
        again.target = file.targets.items[i];
        PUSH(*cases, again);
    }
    return read;
}

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static bool is_case(const FTSENT *entry) {
    const char *extension = strrchr(entry->fts_name, '.');
    return entry->fts_level == FTS_ROOTLEVEL ||
           (entry->fts_name[0] != '.' && extension && strcmp(extension, ".h") == 0);
}

bool case_list_add(case_list *cases, const char *path, problem *problem) {
    FTS *tree = fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL | FTS_NOCHDIR, by_name);
    if (!tree)
        return fail(problem, EXIT_BAD_INPUT, "%s: %s", path, strerror(errno));
    for (FTSENT *entry; !problem->status && (entry = fts_read(tree));) {
        if (entry->fts_info == FTS_NS || entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR)
            fail(problem, EXIT_BAD_INPUT, "%s: %s", entry->fts_path, strerror(entry->fts_errno));
        else if (entry->fts_info == FTS_F && is_case(entry))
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
    cdecl_header header = cdecl_read(types, &source);
    command_free(&flags);
    return header;
}

bool read_prototypes(abi_types *types, cdecl_source source, cdecl_header *header,
                     problem *problem) {
    const platform *platform = platform_find(abi_target_name(abi_types_target(types)));
    *header = read_with(types, source, platform, NULL);
    if (header->error && platform->type_flags)
        *header = read_with(types, source, platform, platform->type_flags);
    return !header->error || fail(problem, EXIT_BAD_INPUT, "%s", header->error);
}

bool case_prototypes(abi_types *types, const case_file *file, cdecl_header *header,
                     problem *problem) {
    if (!read_prototypes(types, (cdecl_source){.path = file->path}, header, problem))
        return false;
    for (size_t i = 0; i < header->count; i++) {
        const cdecl_prototype *prototype = &header->prototypes[i];
        if (prototype->skipped)
            return fail(problem, EXIT_BAD_INPUT, "%s:%u: this case cannot be run: %s",
                        prototype->file, prototype->line, prototype->skipped);
    }
    return header->count ||
           fail(problem, EXIT_BAD_INPUT, "%s:1: the case has no prototype", file->path);
}
