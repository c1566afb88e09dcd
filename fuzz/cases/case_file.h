// Case files: C headers whose `// abifuzz:` lines record how they behave. See docs/cases.md.
//
// In: files and folders. Out: cases, which replay.h runs again and triage/known.h learns from.
#pragma once

#include "cdecl/read.h"
#include "harness/harness.h"

enum { CASE_FORMAT = 1, MOST_RECORDED_TOOLCHAINS = 32, MOST_FORMS = 256 };

typedef enum { RECORD_FAILS, RECORD_PASSES, RECORD_FIXED, RECORD_KIND_COUNT } record_kind;

typedef struct {
    record_kind kind;
    char *family, *version;
    char *label; // how to run it, or NULL
} toolchain_record;

// A file, or one of the forms into which `// abifuzz: form` lines divide it.
typedef struct {
    char *location;       // the file's path, as it is
    char *text;           // its bytes; or the form's, after the lines that hold for all forms
    unsigned form;        // from 1; or 0 if the file is not divided
    unsigned line_offset; // what a line of the form has to add to its number in `text`
    char *path;           // safe to print, as is all the text below
    unsigned format;      // 0 for a plain header, which records nothing
    LIST(const abi_target *) targets;
    const abi_target *target; // the first, or in a case_list the one that this entry is for
    bool strict;
    bool agrees; // a control, on which nothing fails
    verdict verdict;
    fault_kind kind;
    char levels[MAX_LEVELS + 1]; // as in harness_options; may be empty
    unsigned shapes;             // of call, in which it is run
    LIST(toolchain_record) toolchains;
    command fingerprints;      // those that it may show, as fingerprint_text() writes them; or none
    char *id, *cause, *report; // each may be NULL
} case_file;

typedef LIST(case_file) case_list;

// Adds each form of a case or of a plain header, with what its `// abifuzz:` lines record.
bool case_read_forms(case_list *forms, const char *path, problem *problem);
// Likewise for text, which it takes. NULL text is a failure that `problem` holds already.
bool case_parse_forms(case_list *forms, const char *path, char *text, problem *problem);
// Likewise for text that is not divided.
bool case_parse(case_file *file, const char *path, char *text, problem *problem);
void case_free(case_file *file);
// The text, with each line at the number that it has in the file. The caller frees it.
char *case_source(const case_file *file);
bool case_names_target(const case_file *file, const abi_target *target);
// Adds the case, or every case (`*.h`) under the folder, in order of their paths. A case is added
// once for each of its forms, and each target of that form.
bool case_list_add(case_list *cases, const char *path, problem *problem);
void case_list_free(case_list *cases);

// Reads C for the target of `types`. The source's flags are the user's, and may be NULL.
bool read_prototypes(abi_types *types, cdecl_source source, cdecl_header *header, problem *problem);
// Likewise for a case, all of whose prototypes must be ones that can be run.
bool case_prototypes(abi_types *types, const case_file *file, cdecl_header *header,
                     problem *problem);

// How its prototypes are called. A fault of one shape may hang on the caller's frame.
static inline subject setting_of_case(const case_file *file) {
    return (subject){.shapes = file->shapes, .has_own_group = file->shapes != ALL_SHAPES};
}

// Whether the failure has the case's verdict, and one of its fingerprints; or if it records none,
// its kind.
bool fails_as_recorded(const case_file *file, const failure *failure);

// Reads "0,2" into "02". False unless each is one of 0, 1, 2, 3 and s.
bool parse_levels(const char *list, char levels[MAX_LEVELS + 1]);
