// One header as one toolchain sees it.
//
// This folder is what `check` does before any call is made. In: a header and the toolchains. Out: a
// reading by each (here), where those differ (difference.h), and what to run (subjects.h).
#pragma once

#include "cdecl/language.h"
#include "fuzz/cases/case_file.h"

typedef struct {
    const case_file *file;
    command flags; // the user's, for the reader and for each preprocessor
    const char *const *globs;
    bool reaches;      // as in cdecl_source
    bool has_scalable; // vectors, whose header may want the flags that their tests get
} header_request;

// What the toolchain itself makes of a declaration.
typedef struct {
    bool has_size, has_offset;
    uint32_t size, align, offset;
    uint64_t bits; // if not 0, those that one value of this member sets, as bit_range() gives them
} measurement;

typedef struct {
    const toolchain *toolchain;
    const case_file *file;
    unsigned extensions; // for abi_lower()
    // If the toolchain has no preprocessor to ask, this has no text, and the header is as
    // libclang's own preprocessor has it.
    cdecl_view view;
    command flags; // with which the toolchain compiles its view
    cdecl_header header;
    cdecl_table by_key;        // -> declaration
    measurement *measurements; // by declaration, or NULL
} reading;

static inline bool is_cxx_header(const case_file *file) {
    return cdecl_is_cxx(file->location, file->text);
}

// The rest of a reading that has its toolchain. `scratch` is a folder.
bool read_as_seen(reading *reading, abi_types *types, const header_request *request,
                  const char *scratch, problem *problem);
// Gives it a header that has been read already.
void adopt_header(reading *reading, cdecl_header header);
void reading_free(reading *reading);

// The declaration that has the key of one from another reading, or NULL.
const cdecl_declaration *counterpart_in(const reading *reading, const cdecl_declaration *other);
// NULL if it was not measured.
const measurement *measurement_of(const reading *reading, const cdecl_declaration *declaration);
// NULL for CDECL_NONE.
static inline const cdecl_declaration *declaration_at(const reading *reading, uint32_t index) {
    return index == CDECL_NONE ? NULL : &reading->header.declarations[index];
}
