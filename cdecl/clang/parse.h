// Turns a header into a translation unit.
//
// This folder runs in a child process. In: a header's text. Out: its prototypes, in the model's
// types, which wire.h carries back.
#pragma once

#include "cdecl/clang/libclang.h"
#include "cdecl/read.h"

#define PRELUDE_PATH "/abifuzz/prelude.h"

typedef struct {
    CXTranslationUnit parsed;
    CXFile main_file;
    char *error; // NULL, or "FILE:LINE: cause"

    const cdecl_source *source;
    CXIndex index;
    struct CXUnsavedFile *files; // the main file, the prelude, then includes that are rewritten
    unsigned file_count;
    bool is_cxx_header, is_cxx; // the second also if a header of C is read as C++
    bool has_instances;
    bool freestanding;
} cdecl_unit;

// The source has its text. The unit must be disposed of even if it has an error.
cdecl_unit cdecl_parse(const cdecl_source *source);
void cdecl_unit_dispose(cdecl_unit *unit);

// Sets the unit's error, unless it has one.
void cdecl_unit_fail(cdecl_unit *unit, cdecl_place place, const char *cause);

// A view may have errors where a compiler's own headers use what clang lacks, so cdecl_parse()
// leaves them. This fails at the first that is in one of these files.
void cdecl_report_errors_in(cdecl_unit *unit, const cdecl_table *files);

// The file as clang saw it, after respelling. Empty if `file` is NULL.
const char *cdecl_file_text(const cdecl_unit *unit, CXFile file);

// The alignment that a specifier such as `_Alignas(2 * sizeof(long))` gives at the end of the main
// file, or 0 if it does not compile there. It costs a parse.
unsigned cdecl_evaluate_alignment(const cdecl_unit *unit, const char *specifier);

// instances.c: the main file's text, with lines that instantiate the templates that its prototypes
// have by value, or else behind pointers and references. NULL if there is none to instantiate. The
// caller frees it.
char *cdecl_with_instances(CXTranslationUnit parsed, const char *text, bool behind_pointers);
