#include "cdecl/print_class.h"

#include "lowering/cxx/microsoft.h"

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

void cdecl_write_functions(FILE *out, const abi_type *record, class_style style) {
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
