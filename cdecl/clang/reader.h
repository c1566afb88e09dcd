// What the parts of the reader share while they turn clang's types into the model's.
#pragma once

#include "cdecl/attributes.h"
#include "cdecl/clang/parse.h"
#include "cdecl/directive.h"
#include "cdecl/table.h"
#include "lowering/type.h"

typedef struct {
    abi_types *types;
    cdecl_unit *unit;
    cdecl_table converted;  // declaration -> outcome
    cdecl_table alignments; // specifier -> value
    cdecl_table pragmas;    // file -> its layout pragmas
    const struct cdecl_known_class *classes;
    bool wchar_is_unsigned;
    unsigned depth;
    bool too_deep;
    const char *refusal; // why the last conversion failed
} cdecl_reader;

// ---- survey.c

// cdecl_read() in this process, for a source that has its text.
cdecl_header cdecl_survey(abi_types *types, const cdecl_source *source);

// ---- convert.c. What these return lives as long as the types.

// Each of these three returns NULL if it sets the reader's refusal.
const abi_type *cdecl_convert(cdecl_reader *reader, CXType type);
const abi_type *cdecl_refuse(cdecl_reader *reader, CXType type, const char *complaint);
const abi_type *cdecl_make(cdecl_reader *reader, CXType type, const abi_type *description);

// For a type that the model lacks, which is kept as it is spelt.
const abi_type *cdecl_convert_unknown(cdecl_reader *reader, CXType type);

// Frees the text, and returns a copy.
const char *cdecl_keep(cdecl_reader *reader, char *text);
// The file and line, as any line markers give them.
const char *cdecl_locate(cdecl_reader *reader, CXCursor declaration, unsigned *line);
// "x", "struct S" or "point"; in C++ also "std::pair<int, int>" or "S::f". NULL for a declaration
// without a name.
const char *cdecl_name_of(cdecl_reader *reader, CXCursor declaration);
// In C++, the name with all its scopes, also for a typedef.
const char *cdecl_name_in_scope(cdecl_reader *reader, CXCursor declaration);
// The name under which a struct, union or enum is printed, which has no scope.
const char *cdecl_tag_of(cdecl_reader *reader, CXCursor declaration);

// ---- record.c

const abi_type *cdecl_convert_record(cdecl_reader *reader, CXCursor definition);

// ---- class.c, for C++. Those that return a type or a truth fail by setting the refusal.

const abi_type *cdecl_convert_cxx_scalar(cdecl_reader *reader, CXType type); // or a character type
const abi_type *cdecl_convert_this(cdecl_reader *reader, CXCursor method);
// Whether it is a member function that is not special, deleted or a template.
bool cdecl_is_ordinary_method(CXCursor cursor);
// NULL, or what is wrong with the class.
const char *cdecl_describe_class(CXCursor definition, abi_class *own);
uint32_t cdecl_count_virtual_functions(CXType record); // that override none
cdecl_cursors cdecl_bases(CXType record);
bool cdecl_convert_base(cdecl_reader *reader, CXCursor base, abi_member *member);
// Amends a member that is described as C would have it, and its record.
void cdecl_describe_field(const cdecl_reader *reader, CXCursor field, abi_member *member,
                          abi_type *record);
// Gives it an identity that no other declaration which is described alike has.
const abi_type *cdecl_identify(cdecl_reader *reader, CXType type, const abi_type *described);
const abi_type *cdecl_finish_class(cdecl_reader *reader, CXCursor definition, const abi_type *made);

// ---- pack.c

// Makes the record, with the N of the #pragma pack that it was defined under.
const abi_type *cdecl_make_under_pragmas(cdecl_reader *reader, CXCursor definition,
                                         const cdecl_cursors *fields, abi_type description);

// ---- function.c

// A function, or the type of one that a typedef, a member, a parameter or a variable points at.
typedef struct {
    CXCursor declaration;   // which has its attributes; or a null cursor, as the next two may be
    CXCursor latest;        // a later declaration, which may have more
    CXCursor varargs;       // stands for its varargs line, and has those types as parameters
    CXType type, canonical; // only the second is sure to have the convention
    const CXCursor *parameters; // of a function type, or NULL
} cdecl_function;

// Its name, and if that may be shared, its parameters. The caller frees it.
char *cdecl_function_key(CXCursor function, bool may_be_overloaded);
cdecl_function cdecl_function_of(CXCursor declaration);
CXCursor cdecl_parameter(const cdecl_function *function, uint32_t index); // or a null cursor
cdecl_prototype cdecl_convert_function(cdecl_reader *reader, const cdecl_function *function);
bool cdecl_decays(CXType type); // to a pointer, as a parameter
bool cdecl_is_old_style(CXCursor function);
// NULL, or what is wrong with the line.
const char *cdecl_varargs_flaw(cdecl_reader *reader, CXCursor varargs);

// ---- reach.c

// What the header's own files declare, and --function picks.
typedef struct {
    const cdecl_function *functions;
    size_t function_count;
    cdecl_cursors others; // typedefs, variables and records
} cdecl_api;

// Whether the API starts there: it is an extern variable, or a type through which a call is made.
bool cdecl_is_root(CXCursor declaration);
// Gives the header its prototypes and declarations.
void cdecl_reach(cdecl_reader *reader, const cdecl_api *api, cdecl_header *header);

// ---- call_lines.c

bool cdecl_is_call_line(const cdecl_directive *line);
// Whether this line is among the `// abifuzz:` lines just above the function.
bool cdecl_is_just_above(const cdecl_unit *unit, cdecl_place line, CXCursor function);
// Amends the signature, whose arguments are `args`. A bad line is an error of the unit's.
void cdecl_read_call_lines(cdecl_unit *unit, CXCursor function, abi_signature *signature,
                           abi_arg *args);

// ---- attribute.c

typedef struct {
    bool packed;
    unsigned aligned;     // how many aligned attributes and alignment specifiers
    unsigned from_pragma; // how many attributes that a pragma added
} cdecl_attributes;

cdecl_attributes cdecl_attributes_of(CXCursor declaration);
// All of them as one list, which the caller frees.
char *cdecl_written_attributes(CXCursor declaration);
bool cdecl_has_attribute(CXCursor declaration, const char *name);
// Whether its type is a function, or leads to one through pointers and arrays.
bool cdecl_declares_function(CXCursor declaration);
// These three add to a list that lives as long as the types. False if they set the refusal.
bool cdecl_add_attribute(cdecl_reader *reader, const char **list, const cdecl_attribute *attribute);
bool cdecl_add_attributes(cdecl_reader *reader, const char **list, CXCursor declaration,
                          cdecl_attribute_role role);
// Those of a pointer to a function are left out: they belong to the function.
bool cdecl_find_unknown(cdecl_reader *reader, CXCursor declaration, const char **list);
// Finds the N of aligned(N) or _Alignas(N), or 0 if there is neither. False if it cannot.
bool cdecl_find_aligned(cdecl_reader *reader, CXCursor declaration, uint32_t *aligned);

// ---- libcall_line.c

// NULL, or what is wrong with the line.
const char *cdecl_read_libcall_line(const char *symbol, abi_signature *signature);
// NULL, or else the prototype that the routine should have had.
const char *cdecl_libcall_flaw(cdecl_reader *reader, const abi_signature *signature);
