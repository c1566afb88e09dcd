// Turns what only C++ has into the model's: bases, member functions and some scalars.
#include "lowering/cxx/class.h"
#include "cdecl/clang/reader.h"
#include "cdecl/memory.h"
#include "cdecl/print.h"

#include <stdlib.h>
#include <string.h>

// libclang shows nothing of a template's instance but through these, which are new in 21.
#pragma weak clang_visitCXXBaseClasses
#pragma weak clang_visitCXXMethods
// NOLINTBEGIN(readability-redundant-declaration): an older header lacks them
unsigned clang_visitCXXBaseClasses(CXType T, CXFieldVisitor visitor, CXClientData client_data);
unsigned clang_visitCXXMethods(CXType T, CXFieldVisitor visitor, CXClientData client_data);
// NOLINTEND(readability-redundant-declaration)

static enum CXVisitorResult append(CXCursor cursor, CXClientData list) {
    cdecl_append(list, cursor);
    return CXVisit_Continue;
}

static bool is_printed_with(CXCursor declaration, bool with_attributes, const char *words) {
    char *text = cdecl_pretty_print(declaration, with_attributes);
    bool found = strstr(text, words) != NULL;
    free(text);
    return found;
}

static bool is_marked(CXCursor declaration, const char *attribute) {
    return clang_Cursor_hasAttrs(declaration) && is_printed_with(declaration, true, attribute);
}

static bool is_reference(CXType type) {
    return type.kind == CXType_LValueReference || type.kind == CXType_RValueReference;
}

// ---- Scalars

static const abi_type *make_scalar(cdecl_reader *reader, CXType type, abi_cxx_scalar which) {
    return cdecl_make(reader, type, &(abi_type){.kind = ABI_REALIGNED, .cxx_scalar = which});
}

// Microsoft's ABI has larger ones, for a class with several bases or none that is known.
static const abi_type *convert_member_pointer(cdecl_reader *reader, CXType type) {
    bool is_method = is_function_type(clang_getCanonicalType(clang_getPointeeType(type)));
    const abi_type *made =
        make_scalar(reader, type, is_method ? ABI_METHOD_POINTER : ABI_MEMBER_POINTER);
    return made && made->size != clang_Type_getSizeOf(type)
               ? cdecl_refuse(reader, type, "is a larger pointer to a member than the model has")
               : made;
}

const abi_type *cdecl_convert_cxx_scalar(cdecl_reader *reader, CXType type) {
    if (is_reference(type) || type.kind == CXType_NullPtr)
        return make_scalar(reader, type, is_reference(type) ? ABI_REFERENCE : ABI_NULLPTR);
    if (type.kind == CXType_MemberPointer)
        return convert_member_pointer(reader, type);
    if (clang_Type_getSizeOf(type) == 2)
        return abi_basic(reader->types, ABI_USHORT);
    bool is_signed = type.kind == CXType_WChar && !reader->wchar_is_unsigned;
    return abi_basic(reader->types, is_signed ? ABI_INT : ABI_UINT);
}

const abi_type *cdecl_convert_this(cdecl_reader *reader, CXCursor method) {
    return make_scalar(reader, clang_getCursorType(clang_getCursorSemanticParent(method)),
                       ABI_THIS);
}

// ---- Member functions

static abi_definition definition_of(CXCursor method) {
    if (!clang_CXXMethod_isDefaulted(method))
        return clang_CXXMethod_isDeleted(method) ? ABI_DELETED : ABI_PROVIDED;
    if (clang_CXXMethod_isVirtual(method)) // which is never trivial
        return ABI_PROVIDED;
    CXType from = clang_getPointeeType(
        clang_getCanonicalType(clang_getArgType(clang_getCursorType(method), 0)));
    return clang_CXXConstructor_isCopyConstructor(method) && !clang_isConstQualifiedType(from)
               ? ABI_DEFAULTED_MUTABLE
               : ABI_DEFAULTED;
}

// ABI_SPECIAL_COUNT for an ordinary member function.
static int special_of(CXCursor method) {
    if (method.kind == CXCursor_Destructor)
        return ABI_DESTRUCTOR;
    if (method.kind == CXCursor_Constructor)
        return clang_CXXConstructor_isCopyConstructor(method)   ? ABI_COPY_CONSTRUCTOR
               : clang_CXXConstructor_isMoveConstructor(method) ? ABI_MOVE_CONSTRUCTOR
                                                                : ABI_CONSTRUCTOR;
    if (clang_CXXMethod_isCopyAssignmentOperator(method))
        return ABI_COPY_ASSIGNMENT;
    return clang_CXXMethod_isMoveAssignmentOperator(method) ? ABI_MOVE_ASSIGNMENT
                                                            : ABI_SPECIAL_COUNT;
}

bool cdecl_is_ordinary_method(CXCursor cursor) {
    if (cursor.kind != CXCursor_CXXMethod && cursor.kind != CXCursor_ConversionFunction)
        return false;
    char *name = cdecl_take_string(clang_getCursorSpelling(cursor));
    char *holder =
        cdecl_take_string(clang_getCursorSpelling(clang_getCursorSemanticParent(cursor)));
    bool is_ours = strncmp(name, VIRTUAL_PREFIX, strlen(VIRTUAL_PREFIX)) == 0 &&
                   strcmp(name + strlen(VIRTUAL_PREFIX), holder) == 0;
    free(holder);
    free(name);
    return !is_ours && special_of(cursor) == ABI_SPECIAL_COUNT &&
           !clang_CXXMethod_isDeleted(cursor);
}

// Of several constructors or assignments, all that counts is whether the user provides one. False
// if two that copy, move or destroy are defined differently.
static bool add_function(abi_class *own, int special, abi_definition definition) {
    abi_definition *known = &own->special[special];
    bool decides_calls = special >= ABI_COPY_CONSTRUCTOR && special <= ABI_DESTRUCTOR;
    if (decides_calls && *known && *known != definition)
        return false;
    if (special == ABI_CONSTRUCTOR && definition == ABI_DELETED)
        definition = ABI_DEFAULTED;
    *known = *known == ABI_PROVIDED ? ABI_PROVIDED : definition;
    return true;
}

static bool has_constructor_template(CXCursor definition) {
    CXCursor pattern = clang_getSpecializedCursorTemplate(definition);
    cdecl_cursors children = cdecl_children(definition);
    if (!clang_Cursor_isNull(pattern) && !is_printed_with(definition, false, "template<>")) {
        free(children.items);
        children = cdecl_children(clang_getCursorDefinition(pattern));
    }
    bool found = false;
    for (size_t i = 0; i < children.count; i++)
        found |= children.items[i].kind == CXCursor_FunctionTemplate &&
                 clang_getTemplateCursorKind(children.items[i]) == CXCursor_Constructor;
    free(children.items);
    return found;
}

// One that the compiler declares has the place of its class.
const char *cdecl_describe_class(CXCursor definition, abi_class *own) {
    if (!clang_visitCXXMethods || !clang_visitCXXBaseClasses)
        return "is C++, which takes libclang 21 or later";
    cdecl_cursors methods = {0};
    clang_visitCXXMethods(clang_getCursorType(definition), append, &methods);
    bool is_plain = true;
    for (size_t i = 0; i < methods.count; i++) {
        CXCursor each = methods.items[i];
        if (clang_equalLocations(clang_getCursorLocation(each),
                                 clang_getCursorLocation(definition)))
            continue;
        own->has_virtual_function |= clang_CXXMethod_isVirtual(each);
        int special = special_of(each);
        if (special < ABI_SPECIAL_COUNT)
            is_plain &= add_function(own, special, definition_of(each));
    }
    free(methods.items);
    if (has_constructor_template(definition))
        own->special[ABI_CONSTRUCTOR] = ABI_PROVIDED;
    own->is_class = true;
    own->trivial_abi = is_marked(definition, "trivial_abi");
    return is_plain ? NULL
                    : "has two copy constructors, move constructors or destructors that differ";
}

uint32_t cdecl_count_virtual_functions(CXType record) {
    cdecl_cursors methods = {0};
    uint32_t count = 0;
    if (clang_visitCXXMethods)
        clang_visitCXXMethods(record, append, &methods);
    for (size_t i = 0; i < methods.count; i++) {
        CXCursor *overridden;
        unsigned overrides;
        clang_getOverriddenCursors(methods.items[i], &overridden, &overrides);
        clang_disposeOverriddenCursors(overridden);
        count += clang_CXXMethod_isVirtual(methods.items[i]) && !overrides;
    }
    free(methods.items);
    return count;
}

// ---- Bases and fields

cdecl_cursors cdecl_bases(CXType record) {
    cdecl_cursors bases = {0};
    if (clang_visitCXXBaseClasses)
        clang_visitCXXBaseClasses(record, append, &bases);
    return bases;
}

typedef struct cdecl_known_class {
    const void *declaration;
    const abi_type *described, *type; // without its identity, and with it
    const struct cdecl_known_class *next;
} known_class;

const abi_type *cdecl_identify(cdecl_reader *reader, CXType type, const abi_type *described) {
    const void *declaration = clang_getCanonicalCursor(clang_getTypeDeclaration(type)).data[0];
    abi_type own = *described;
    for (const known_class *each = reader->classes; each; each = each->next) {
        if (each->declaration == declaration)
            return each->type;
        own.cxx.identity += abi_same_type(each->described, described);
    }
    const abi_type *made = own.cxx.identity ? cdecl_make(reader, type, &own) : described;
    known_class *known = cdecl_allocated(abi_types_alloc(reader->types, sizeof *known));
    *known = (known_class){declaration, described, made, reader->classes};
    reader->classes = made ? known : reader->classes;
    return made;
}

bool cdecl_convert_base(cdecl_reader *reader, CXCursor base, abi_member *member) {
    CXType type = clang_getCanonicalType(clang_getCursorType(base));
    const abi_type *converted = cdecl_convert(reader, type);
    member->type = converted ? cdecl_identify(reader, type, converted) : NULL;
    member->role = clang_isVirtualBase(base) ? ABI_VIRTUAL_BASE : ABI_BASE;
    return member->type != NULL;
}

// The model has no access, initialisers or reference members. Each only keeps the class from being
// a POD, as a constructor does; but in Microsoft's ABI, an initialiser changes nothing.
void cdecl_describe_field(const cdecl_reader *reader, CXCursor field, abi_member *member,
                          abi_type *record) {
    bool is_reference = member->type->cxx_scalar == ABI_REFERENCE;
    if (is_reference)
        member->type = abi_basic(reader->types, ABI_POINTER);
    bool is_hidden =
        clang_getCXXAccessSpecifier(field) > CX_CXXPublic && !(member->bitfield && member->unnamed);
    bool is_initialised =
        !is_anonymous(member) && !abi_types_target(reader->types)->data.microsoft_records &&
        (is_printed_with(field, false, " = ") || is_printed_with(field, false, "{"));
    if (is_reference || is_hidden || is_initialised ||
        (record->kind == ABI_UNION && class_facts_of(member->type)->runs_constructor))
        record->cxx.special[ABI_CONSTRUCTOR] = ABI_PROVIDED;
    if (is_marked(field, "no_unique_address"))
        member->role = ABI_OVERLAPPING;
    if (member->bitfield && member->width > 8 * member->type->size) {
        member->excess_width = member->width - 8 * member->type->size;
        member->width = 8 * member->type->size;
    }
    member->unnamed &= member->bitfield || !uses_cxx(member->type);
}

// libclang does not show all that shapes an instance of a template.
const abi_type *cdecl_finish_class(cdecl_reader *reader, CXCursor definition,
                                   const abi_type *made) {
    CXType type = clang_getCursorType(definition);
    if (!made || !is_class(made))
        return made;
    if (!clang_Cursor_isNull(clang_getSpecializedCursorTemplate(definition)) &&
        (made->size != clang_Type_getSizeOf(type) || made->align != clang_Type_getAlignOf(type)))
        return cdecl_refuse(reader, type,
                            "is an instance of a template that could not be read exactly");
    // The model has no __declspec(empty_bases), nor the hidden fields that an override may bring.
    if (class_facts_of(made)->is_microsoft &&
        (is_marked(definition, "empty_bases") ||
         (class_facts_of(made)->virtual_base_count && made->size != clang_Type_getSizeOf(type))))
        return cdecl_refuse(reader, type,
                            "is laid out by a rule of Microsoft's that the model lacks");
    return cdecl_identify(reader, type, made);
}
