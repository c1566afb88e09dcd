#include "cli/header/reading.h"

#include "cdecl/directive.h"
#include "cdecl/load.h"
#include "cdecl/mistyped.h"
#include "cdecl/tidy.h"
#include "cli/header/preprocess.h"
#include "lowering/type.h"

#include <stdlib.h>
#include <string.h>

// ---- The `// abifuzz:` lines

static bool has_our_lines(const char *text) {
    return cdecl_next_directive(text, &(cdecl_directive){0});
}

// A line marker may name any file, or none, so one that cannot be loaded is passed over.
static bool file_has_our_lines(const char *path, problem *problem) {
    char *error = NULL, *text = is_regular_file(path) ? cdecl_load(path, NULL, &error) : NULL;
    char *tidy = cdecl_tidy(text ? text : ""), *mistyped = cdecl_find_mistyped(path, tidy);
    bool found = has_our_lines(tidy);
    if (mistyped)
        fail(problem, EXIT_BAD_INPUT, "%s", mistyped);
    free(mistyped);
    free(tidy);
    free(text);
    free(error);
    return found;
}

static bool includes_our_lines(const cdecl_view *view, const char *main, problem *problem) {
    cdecl_table seen = {0};
    bool found = false;
    cdecl_table_intern(&seen, main);
    for (size_t i = 0; i < view->inclusion_count; i++) {
        if (!cdecl_table_get_text(&seen, view->inclusions[i].to))
            found |= file_has_our_lines(view->inclusions[i].to, problem);
        cdecl_table_intern(&seen, view->inclusions[i].to);
    }
    cdecl_table_clear(&seen);
    return found;
}

// Keeping comments can change what is a directive, so that is done only for the sake of ours.
static bool make_view(reading *reading, preprocessing *job, problem *problem) {
    char *tidy = cdecl_tidy(job->request->file->text);
    job->keeps_comments = has_our_lines(tidy);
    free(tidy);
    if (!preprocess(job, &reading->view, problem))
        return false;
    if (!includes_our_lines(&reading->view, job->name, problem) || job->keeps_comments ||
        problem->status)
        return !problem->status;
    cdecl_view_free(&reading->view);
    job->keeps_comments = true;
    return preprocess(job, &reading->view, problem);
}

// ---- Reading the view

// The reader needs the toolchain's language, but no flag that would bend the model's types.
static void add_language_flags(command *flags, const toolchain *toolchain) {
    if (strstr(toolchain->macros, "#define __STDC_VERSION__ 202"))
        command_add(flags, "-std=gnu2x");
    for (size_t i = 0; i < toolchain->base.count; i++)
        if (is_among(toolchain->base.words[i],
                     WORDS("-fms-extensions", "-fdeclspec", "-fblocks", "-fenable-matrix",
                           "-ffixed-point", "-fchar8_t", "-fno-char8_t")) ||
            (toolchain->is_cxx && strncmp(toolchain->base.words[i], "-std=", strlen("-std=")) == 0))
            command_add(flags, toolchain->base.words[i]);
    if (strcmp(toolchain->family, "gcc") == 0 && toolchain_defines(toolchain, "__FLT32_MANT_DIG__"))
        COMMAND_ADD(flags, "-D_Float32=float", "-D_Float64=double", "-D_Float32x=double",
                    "-D_Float64x=long double", "-D__float80=long double");
}

bool read_as_seen(reading *reading, abi_types *types, const header_request *request,
                  const char *scratch, problem *problem) {
    const char *path = request->file->location;
    char *name = format_text("%s%s", strchr("-@", *path) ? "./" : "", path); // or it is an option
    preprocessing job = {reading->toolchain,
                         platform_find(abi_target_name(abi_types_target(types))),
                         request,
                         name,
                         .scratch = scratch,
                         .is_cxx = is_cxx_header(request->file)};
    if (job.is_cxx)
        add_cxx_flags(&reading->flags, reading->toolchain, &request->flags);
    if (make_view(reading, &job, problem) && reading->view.text) {
        command flags = {0};
        add_language_flags(&flags, reading->toolchain);
        add_reader_flags(&flags, &request->flags);
        cdecl_source source = {name,
                               reading->view.text,
                               (const char *const *)flags.words,
                               request->globs,
                               .reaches = request->reaches,
                               .view = &reading->view,
                               .as_cxx = reading->toolchain->is_cxx};
        cdecl_header header;
        if (read_prototypes(types, source, &header, problem))
            adopt_header(reading, header);
        command_free(&flags);
    }
    free(name);
    return !problem->status;
}

void adopt_header(reading *reading, cdecl_header header) {
    reading->header = header;
    for (size_t i = 0; i < header.declaration_count; i++)
        cdecl_table_put_text(&reading->by_key, header.declarations[i].key, &header.declarations[i]);
}

void reading_free(reading *reading) {
    cdecl_view_free(&reading->view);
    command_free(&reading->flags);
    cdecl_table_clear(&reading->by_key);
    free(reading->measurements);
}

const cdecl_declaration *counterpart_in(const reading *reading, const cdecl_declaration *other) {
    return cdecl_table_get_text(&reading->by_key, other->key);
}

const measurement *measurement_of(const reading *reading, const cdecl_declaration *declaration) {
    return reading->measurements
               ? &reading->measurements[declaration - reading->header.declarations]
               : NULL;
}
