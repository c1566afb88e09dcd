// What the parts of the printer share: print.c has names and the types of C, print_class.c those of
// C++, and print_prototype.c functions.
#pragma once

#include "cdecl/print.h"
#include "cdecl/table.h"
#include "lowering/cxx/class.h"

enum { FAMILY_COUNT = 5 }; // of the kinds of type that need a definition

struct cdecl_printer {
    FILE *out;
    cdecl_naming naming;
    bool spares_headers, defines_functions, is_cxx;
    const abi_type *value;     // that cdecl_define_value() is asked for
    cdecl_table by_address;    // type -> spelling
    cdecl_table by_definition; // so that equal types share a spelling
    cdecl_table spellings;     // owns their text
    cdecl_table tags, identifiers;
    unsigned next_number[FAMILY_COUNT];
};

// The names of one record's members, or of one function's arguments.
typedef struct {
    const char *stem;
    unsigned count;
    cdecl_table taken;
    const cdecl_table *outer; // NULL, or more names to avoid
} scope;

// ---- print.c

// The name if the printer uses those that things carry, or else NULL.
const char *cdecl_own_name(const cdecl_printer *printer, const char *name);
// Takes `wanted` if that is given and free, or else the first free numbered name.
const char *cdecl_claim(scope *names, const char *wanted);
void cdecl_write_declaration(cdecl_printer *printer, FILE *out, const abi_type *type,
                             const char *name);
void cdecl_write_members(cdecl_printer *printer, FILE *out, const abi_type *record, scope *names);
// These two start with a space, if they write anything.
void cdecl_write_attributes(FILE *out, bool packed, uint32_t aligned);
void cdecl_write_unknown(FILE *out, const char *attributes);
// Takes the lines.
void cdecl_write_once(cdecl_printer *printer, char *lines);

// ---- print_class.c. Each writes a whole definition, but for its semicolon.

void cdecl_write_class(cdecl_printer *printer, FILE *out, const abi_type *record, const char *name);
void cdecl_write_cxx_scalar(FILE *out, const abi_type *type, const char *name);
