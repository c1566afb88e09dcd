// Defines the types that only C++ has.
#include "cdecl/printer.h"
#include "lowering/cxx/microsoft.h"

#include <string.h>

typedef struct {
    const char *name; // of the class
    bool has_bodies;  // as in cdecl_define_functions()
    bool is_filled;   // it has the constructor that cdecl_define_value() tells of
} class_style;

// An @ stands for the name of the class.
static const struct {
    const char *head, *body;
} functions[ABI_SPECIAL_COUNT] = {
    [ABI_CONSTRUCTOR] = {"@()", "{}"},
    // These two copy nothing, so that a value which goes through one is seen to be lost.
    [ABI_COPY_CONSTRUCTOR] = {"@(const @ &)", "{}"},
    [ABI_MOVE_CONSTRUCTOR] = {"@(@ &&)", "{}"},
    [ABI_DESTRUCTOR] = {"~@()", "{ ++destructor_calls; }"},
    [ABI_COPY_ASSIGNMENT] = {"@ &operator=(const @ &)", "{ return *this; }"},
    [ABI_MOVE_ASSIGNMENT] = {"@ &operator=(@ &&)", "{ return *this; }"},
};

static void write_with_name(FILE *out, const char *text, const char *name) {
    for (; *text; text++)
        if (*text == '@')
            fputs(name, out);
        else
            fputc(*text, out);
}

// `body` follows a function that the user provides.
static void write_function(FILE *out, const char *head, abi_definition definition, const char *body,
                           class_style style) {
    fputc(' ', out);
    write_with_name(out, definition == ABI_DEFAULTED_MUTABLE ? "@(@ &)" : head, style.name);
    if (definition != ABI_PROVIDED)
        fputs(definition == ABI_DELETED ? " = delete;" : " = default;", out);
    else if (style.has_bodies)
        fprintf(out, " %s", body);
    else
        fputc(';', out);
}

static void write_functions(FILE *out, const abi_type *record, class_style style) {
    for (int i = 0; i < ABI_SPECIAL_COUNT; i++)
        if (record->cxx.special[i])
            write_function(out, functions[i].head, record->cxx.special[i], functions[i].body,
                           style);
    if (record->cxx.has_virtual_function)
        write_function(out, "virtual void " VIRTUAL_PREFIX "@()", ABI_PROVIDED, "{}", style);
    if (style.is_filled && !record->cxx.special[ABI_CONSTRUCTOR])
        write_function(out, "@()", ABI_DEFAULTED, NULL, style);
    if (style.is_filled)
        write_function(out, "@(filling from)", ABI_PROVIDED, "{ from.fill(this, sizeof *this); }",
                       style);
}

static void write_bases(cdecl_printer *printer, FILE *out, const abi_type *record) {
    for (uint32_t i = 0; i < record->count && is_base(&record->members[i]); i++) {
        const char *base = cdecl_define(printer, record->members[i].type);
        fprintf(out, "%s%s%s", i ? ", " : " : ",
                record->members[i].role == ABI_VIRTUAL_BASE ? "virtual " : "",
                strchr(base, ' ') ? strchr(base, ' ') + 1 : base);
    }
}

// One more constructor changes nothing about a class that is no POD anyway.
static bool is_filled(const cdecl_printer *printer, const abi_type *record) {
    return printer->defines_functions && needs_construction(record) &&
           (class_facts_of(record)->pod == NOT_POD || record == printer->value);
}

void cdecl_write_class(cdecl_printer *printer, FILE *out, const abi_type *record,
                       const char *name) {
    scope names = {.stem = "m", .count = abi_count_inherited_names(record)};
    fprintf(out, "%s%s", record->kind == ABI_UNION ? "union" : "struct",
            record->cxx.trivial_abi ? " [[clang::trivial_abi]]" : "");
    // A destructor would look for the virtual bases through a pointer that a test has overwritten.
    const class_facts *facts = class_facts_of(record);
    if (printer->defines_functions && facts->is_microsoft && facts->virtual_base_count)
        fputs(" __declspec(novtable)", out);
    cdecl_write_attributes(out, record->packed, record->aligned);
    cdecl_write_unknown(out, record->attributes);
    fprintf(out, " %s", name);
    write_bases(printer, out, record);
    fputs(" {", out);
    cdecl_write_members(printer, out, record, &names);
    write_functions(out, record,
                    (class_style){name, printer->defines_functions, is_filled(printer, record)});
    bool has_fields = record->count && !is_base(&record->members[record->count - 1]);
    bool has_functions = abi_own_features(record) & FEATURE(SPECIAL_MEMBERS) ||
                         record->cxx.has_virtual_function || is_filled(printer, record);
    fputs(has_fields || has_functions ? " }" : "}", out);
    cdecl_table_clear(&names.taken);
}

void cdecl_write_cxx_scalar(FILE *out, const abi_type *type, const char *name) {
    static const char *const definitions[] = {[ABI_REFERENCE] = "typedef char &@",
                                              [ABI_THIS] = "typedef void *@",
                                              [ABI_NULLPTR] = "typedef decltype(nullptr) @",
                                              [ABI_MEMBER_POINTER] = "typedef int @_class::*@",
                                              [ABI_METHOD_POINTER] =
                                                  "typedef void (@_class::*@)()"};
    // Microsoft's pointers into a class that is only declared are larger.
    bool is_defined = type->layout_rule == &abi_microsoft_cxx_rules[MSCXX_LAYOUT_MEMBER_POINTER];
    if (is_member_pointer(type))
        write_with_name(out, is_defined ? "struct @_class {}; " : "struct @_class; ", name);
    write_with_name(out, definitions[type->cxx_scalar], name);
}
