#include "cli/reproducer/dejagnu.h"

#include "cli/reproducer/script.h"
#include "cli/results/results_folder.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

dejagnu_names dejagnu_names_of(const recipe *recipe) {
    return toolchain_of(recipe, recipe->builds[SIDE_CALLER])->is_cxx
               ? (dejagnu_names){DEJAGNU_CXX_TEST, ".cc"}
               : (dejagnu_names){DEJAGNU_TEST, ".c"};
}

bool has_dejagnu_test(const reproducer *reproducer) {
    const recipe *recipe = &reproducer->recipe;
    const toolchain *caller = toolchain_of(recipe, recipe->builds[SIDE_CALLER]);
    return reproducer->status < REPRODUCER_UNCONFIRMED && caller->is_gnu &&
           strcmp(caller->family, "gcc") == 0 &&
           caller == toolchain_of(recipe, recipe->builds[SIDE_CALLEE]);
}

// The text is in a string of Tcl's, in a comment of C's.
static void print_flag(FILE *out, const char *flag) {
    fputc(' ', out);
    for (const char *at = flag; *at; at++)
        if (isalnum((unsigned char)*at) || strchr("-+=_.,/:", *at))
            fputc(*at, out);
        else
            fprintf(out, "\\%03o", (unsigned char)*at);
}

static void print_target(FILE *out, const recipe *recipe, const char *action) {
    const char *triple = platform_of(recipe)->gnu_prefix;
    bool is_x86 = strncmp(triple, "i686", 4) == 0, is_windows = strstr(triple, "mingw");
    fprintf(out, "/* { dg-do %s { target %.*s*-*-%s* } } */\n", action,
            is_x86 ? 4 : (int)strcspn(triple, "-"), is_x86 ? "i?86" : triple,
            is_windows ? "mingw" : "");
}

static void print_options(FILE *out, const recipe *recipe) {
    build build = recipe->builds[SIDE_CALLER];
    command words = compiler_words(recipe, build.toolchain);
    fprintf(out, "/* { dg-options \"-O%c -w", level_of(recipe, build));
    size_t next = 1; // a wrapper may come before the compiler
    while (next < words.count && *words.words[next] != '-')
        next++;
    for (; next < words.count; next++)
        print_flag(out, words.words[next]);
    fputs("\" } */\n", out);
    command_free(&words);
}

// Takes the text that `head` has begun.
static bool finish_file(text_buffer *head, const recipe *recipe, source_file file,
                        const char *folder, const char *name, problem *problem) {
    char *source = source_text(recipe, file);
    fprintf(head->stream, "\n%s", source);
    bool written = write_text(folder, name, text_close(head), problem);
    free(head->bytes);
    free(source);
    return written;
}

static char *name_of_other(const recipe *recipe, source_file file) {
    return format_text("dejagnu-%s%s", source_stems[file], dejagnu_names_of(recipe).other_suffix);
}

static bool is_other(const recipe *recipe, source_file file) {
    return source_emitter(recipe, file) &&
           (file == SOURCE_CALLEE || file == SOURCE_FOREIGN_CALLER ||
            file == SOURCE_FOREIGN_CALLEE);
}

// The suite compiles all of a test's files with one set of options, and also tries each by itself.
static bool write_other(const recipe *recipe, source_file file, const char *folder,
                        problem *problem) {
    build own = recipe->builds[file == SOURCE_FOREIGN_CALLER ? SIDE_CALLER : SIDE_CALLEE];
    char *name = name_of_other(recipe, file);
    text_buffer text;
    FILE *out = text_open(&text);
    print_target(out, recipe, "compile");
    print_options(out, recipe);
    if (own.level != recipe->builds[SIDE_CALLER].level)
        fprintf(out, "#pragma GCC optimize \"O%c\"\n", level_of(recipe, own));
    bool written = finish_file(&text, recipe, file, folder, name, problem);
    free(name);
    return written;
}

static void print_others(FILE *out, const recipe *recipe) {
    const char *before = "/* { dg-additional-sources \"";
    for (source_file file = 0; file < SOURCE_COUNT; file++) {
        if (!is_other(recipe, file))
            continue;
        char *name = name_of_other(recipe, file);
        fprintf(out, "%s%s", before, name);
        free(name);
        before = " ";
    }
    fputs("\" } */\n", out);
}

// The suite has a C library for every target.
bool write_dejagnu_test(const reproducer *reproducer, const char *folder, problem *problem) {
    bool is_crash = reproducer->status == REPRODUCER_CRASHES_COMPILER;
    recipe recipe = reproducer->recipe;
    recipe.program.has_libc |= !is_crash;
    text_buffer text;
    FILE *out = text_open(&text);
    print_target(out, &recipe, is_crash ? "compile" : "run");
    print_options(out, &recipe);
    if (!is_crash)
        print_others(out, &recipe);
    bool written = finish_file(&text, &recipe, is_crash ? reproducer->crashing_file : SOURCE_CALLER,
                               folder, dejagnu_names_of(&recipe).test, problem);
    for (source_file file = 0; written && !is_crash && file < SOURCE_COUNT; file++)
        written = !is_other(&recipe, file) || write_other(&recipe, file, folder, problem);
    return written;
}
