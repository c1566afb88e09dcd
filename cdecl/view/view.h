// A view is a header as one toolchain sees it: what its preprocessor wrote, cut down to
// declarations.
//
// In: the output of `cc -E`, with any `-dD`, `-dI` and `-C`. Out: C with line markers, which read.h
// takes and which that toolchain can compile. `asm`, assertions and inert attributes are gone, and
// so are C's bodies. A header of C++ keeps them, since its types may depend on them.
#pragma once

#include "cdecl/own_files.h"

// The reader defines this.
#define READER_MACRO "__abifuzz_reader"

typedef struct {
    const char *definition; // all that follows its name
    const char *file;
    unsigned line;
    bool is_undefined; // since then
} cdecl_macro;

typedef struct {
    char *text;
    cdecl_inclusion *inclusions;
    size_t inclusion_count;
    cdecl_table macros; // name -> its last cdecl_macro
    cdecl_table kept;   // owns what the two above point at
} cdecl_view;

typedef enum {
    DIALECT_CLANG,
    DIALECT_GCC,   // it has pragmas and headers that clang does not understand
    DIALECT_OTHER, // its line markers do not say which headers are the system's
} cdecl_dialect;

// The file `copy`, which may be NULL, is called `name` in the view.
cdecl_view cdecl_view_of(const char *preprocessed, cdecl_dialect dialect, const char *copy,
                         const char *name, bool is_cxx);
void cdecl_view_free(cdecl_view *view);
