// Turns clang's types into the model's. It follows typedefs one by one, because the canonical type
// has lost their alignment and their names.
#include "cdecl/clang/reader.h"
#include "cdecl/clang/respell.h"
#include "cdecl/memory.h"
#include "cdecl/scalable_names.h"
#include "lowering/cxx/class.h"

#include <stdlib.h>
#include <string.h>

// A typedef name on each level of a type takes a level of its own here.
enum { MAX_CONVERSION_DEPTH = 3 * MAX_TYPE_DEPTH };

static const char unreadable[] = "is declared in a way that libclang cannot read";

static const struct {
    enum CXTypeKind clang;
    abi_kind model;
} basic_kinds[] = {
    {CXType_Void, ABI_VOID},         {CXType_Bool, ABI_BOOL},
    {CXType_Char_S, ABI_CHAR},       {CXType_Char_U, ABI_CHAR},
    {CXType_SChar, ABI_SCHAR},       {CXType_UChar, ABI_UCHAR},
    {CXType_Short, ABI_SHORT},       {CXType_UShort, ABI_USHORT},
    {CXType_Int, ABI_INT},           {CXType_UInt, ABI_UINT},
    {CXType_Long, ABI_LONG},         {CXType_ULong, ABI_ULONG},
    {CXType_LongLong, ABI_LLONG},    {CXType_ULongLong, ABI_ULLONG},
    {CXType_Int128, ABI_INT128},     {CXType_UInt128, ABI_UINT128},
    {CXType_Pointer, ABI_POINTER},   {CXType_Float16, ABI_FLOAT16},
    {CXType_BFloat16, ABI_BF16},     {CXType_Float, ABI_FLOAT},
    {CXType_Double, ABI_DOUBLE},     {CXType_LongDouble, ABI_LDOUBLE},
    {CXType_Float128, ABI_FLOAT128}, {CXType_BlockPointer, ABI_POINTER},
};

const char *cdecl_keep(cdecl_reader *reader, char *text) {
    const char *kept = cdecl_allocated(abi_types_strdup(reader->types, text));
    free(text);
    return kept;
}

const char *cdecl_locate(cdecl_reader *reader, CXCursor declaration, unsigned *line) {
    CXString file;
    clang_getPresumedLocation(clang_getCursorLocation(declaration), &file, line, NULL);
    return cdecl_keep(reader, cdecl_take_string(file));
}

// ---- Names. libclang describes what has none, as in "struct (unnamed at a.h:1:1)".

// In C++ it leaves out the keyword, by which C tells a tag from the name that a typedef gives.
const char *cdecl_tag_of(cdecl_reader *reader, CXCursor declaration) {
    if (!reader->unit->is_cxx)
        return cdecl_name_of(reader, declaration);
    char *name = cdecl_take_string(clang_getCursorSpelling(declaration));
    char *symbol = cdecl_take_string(clang_getCursorUSR(declaration)),
         *unnamed = cdecl_format("A@%s", name);
    size_t start = strlen(symbol) > strlen(unnamed) ? strlen(symbol) - strlen(unnamed) : 0;
    const char *keyword = strcmp(symbol + start, unnamed) == 0     ? ""
                          : declaration.kind == CXCursor_UnionDecl ? "union "
                          : declaration.kind == CXCursor_EnumDecl  ? "enum "
                                                                   : "struct ";
    const char *tag = *name && !strpbrk(name, "(:")
                          ? cdecl_keep(reader, cdecl_format("%s%s", keyword, name))
                          : NULL;
    free(unnamed);
    free(symbol);
    free(name);
    return tag;
}

static const char *name_of_cxx_type(cdecl_reader *reader, CXCursor declaration) {
    const char *tag = cdecl_tag_of(reader, declaration);
    const char *whole = cdecl_keep(
        reader, cdecl_take_string(clang_getTypeSpelling(clang_getCursorType(declaration))));
    return tag && strpbrk(whole, ":<") ? whole : tag;
}

const char *cdecl_name_in_scope(cdecl_reader *reader, CXCursor declaration) {
    char *name = cdecl_take_string(clang_getCursorSpelling(declaration));
    for (CXCursor outer = clang_getCursorSemanticParent(declaration); is_scope(outer);
         outer = clang_getCursorSemanticParent(outer)) {
        char *scope = cdecl_take_string(is_record_cursor(outer)
                                            ? clang_getTypeSpelling(clang_getCursorType(outer))
                                            : clang_getCursorSpelling(outer));
        char *inner = name;
        name = cdecl_format("%s%s%s", scope, *scope ? "::" : "", inner);
        free(inner);
        free(scope);
        if (is_record_cursor(outer)) // whose spelling has its own scope
            break;
    }
    return cdecl_keep(reader, name);
}

const char *cdecl_name_of(cdecl_reader *reader, CXCursor declaration) {
    bool is_tag = is_record_cursor(declaration) || declaration.kind == CXCursor_EnumDecl;
    if (reader->unit->is_cxx && is_tag)
        return name_of_cxx_type(reader, declaration);
    if (reader->unit->is_cxx &&
        (is_function_cursor(declaration) || declaration.kind == CXCursor_VarDecl))
        return cdecl_name_in_scope(reader, declaration);
    char *name = cdecl_take_string(is_tag ? clang_getTypeSpelling(clang_getCursorType(declaration))
                                          : clang_getCursorSpelling(declaration));
    if (*name && !strpbrk(name, "(:"))
        return cdecl_keep(reader, name);
    free(name);
    return NULL;
}

// ---- Making types

const abi_type *cdecl_refuse(cdecl_reader *reader, CXType type, const char *complaint) {
    char *spelling = cdecl_take_string(clang_getTypeSpelling(type));
    reader->refusal = cdecl_keep(reader, cdecl_format("'%s' %s", spelling, complaint));
    free(spelling);
    return NULL;
}

const abi_type *cdecl_make(cdecl_reader *reader, CXType type, const abi_type *description) {
    const abi_type *made = abi_define(reader->types, description);
    if (!made) {
        char *complaint = cdecl_format("is beyond the model: %s", abi_types_error(reader->types));
        cdecl_refuse(reader, type, complaint);
        free(complaint);
    }
    return made;
}

static uint32_t clamp(long long count) {
    return count < 0 || count > UINT32_MAX ? UINT32_MAX : (uint32_t)count;
}

static const abi_type *derive(cdecl_reader *reader, CXType type, CXType element,
                              abi_type description) {
    description.element = cdecl_convert(reader, element);
    return description.element ? cdecl_make(reader, type, &description) : NULL;
}

// ---- Types that the model lacks

static const abi_type *spell(cdecl_reader *reader, CXType type, const char *spelling,
                             const abi_type *bytes) {
    return bytes ? cdecl_make(
                       reader, type,
                       &(abi_type){.kind = ABI_REALIGNED, .element = bytes, .spelling = spelling})
                 : NULL;
}

// An array that has the bits of the type's value. Padding need not survive a call.
static abi_type contents_of(cdecl_reader *reader, CXType type) {
    CXType value = type.kind == CXType_Atomic ? clang_Type_getValueType(type) : type;
    CXType element = type.kind == CXType_ExtVector ? clang_getElementType(type) : value;
    abi_type array = {.kind = ABI_ARRAY,
                      .element = abi_basic(reader->types, ABI_UCHAR),
                      .count = clamp(clang_Type_getSizeOf(type))};
    if (element.kind == type.kind || (element.kind == CXType_Bool && type.kind == CXType_ExtVector))
        return array;
    array.element = cdecl_convert(reader, element);
    array.count = type.kind == CXType_ExtVector ? clamp(clang_getNumElements(type)) : 1;
    return array;
}

// Its spelling must need no declaration of the header's.
const abi_type *cdecl_convert_unknown(cdecl_reader *reader, CXType type) {
    CXType plain = clang_getUnqualifiedType(clang_getCanonicalType(type));
    const char *spelling = cdecl_keep(reader, cdecl_take_string(clang_getTypeSpelling(plain)));
    CXType value = plain.kind == CXType_Atomic ? clang_Type_getValueType(plain) : plain;
    if (clang_Type_getSizeOf(plain) <= 0 || value.kind == CXType_Record ||
        value.kind == CXType_Enum || !cdecl_is_safe_to_copy(spelling, strlen(spelling)))
        return cdecl_refuse(reader, type, "is a type that the model lacks");
    abi_type array = contents_of(reader, plain);
    abi_member member = {.type = array.element ? cdecl_make(reader, type, &array) : NULL};
    abi_type holder = {.kind = ABI_STRUCT,
                       .members = &member,
                       .count = 1,
                       .aligned = clamp(clang_Type_getAlignOf(plain))};
    return spell(reader, type, value.kind == CXType_Pointer ? "_Atomic(void *)" : spelling,
                 member.type ? cdecl_make(reader, type, &holder) : NULL);
}

// ---- Enums

static void widen_to_hold(abi_type *range, CXCursor enumerator, bool is_signed) {
    long long value = clang_getEnumConstantDeclValue(enumerator);
    unsigned long long magnitude = clang_getEnumConstantDeclUnsignedValue(enumerator);
    if (is_signed && value < 0)
        range->least = value < range->least ? value : range->least;
    else if (magnitude > range->greatest)
        range->greatest = magnitude;
}

static bool has_fixed_type(CXCursor enumeration) {
    char *text = cdecl_pretty_print(enumeration, false);
    bool fixed = strstr(text, " : ") != NULL;
    free(text);
    return fixed || cdecl_has_attribute(enumeration, "mode");
}

static const abi_type *convert_enum(cdecl_reader *reader, CXCursor definition) {
    CXType type = clang_getCursorType(definition);
    cdecl_attributes attributes = cdecl_attributes_of(definition);
    const abi_type *integer = cdecl_convert(reader, clang_getEnumDeclIntegerType(definition));
    if (!integer || has_fixed_type(definition))
        return integer;
    abi_type description = {
        .kind = ABI_ENUM, .name = cdecl_tag_of(reader, definition), .packed = attributes.packed};
    uint32_t aligned;
    if (!cdecl_find_aligned(reader, definition, &aligned))
        return cdecl_refuse(reader, type, "has an alignment that could not be evaluated");
    if (aligned) // the model has no rule for that
        description.attributes = cdecl_keep(reader, cdecl_format("aligned(%u)", aligned));
    if (!cdecl_find_unknown(reader, definition, &description.attributes))
        return NULL;
    cdecl_cursors children = cdecl_children(definition);
    for (size_t i = 0; i < children.count; i++)
        if (children.items[i].kind == CXCursor_EnumConstantDecl)
            widen_to_hold(&description, children.items[i], facts_of(integer)->is_signed);
    free(children.items);
    return cdecl_make(reader, type, &description);
}

// ---- Typedefs

static CXType without_elaboration(CXType type) {
    return type.kind == CXType_Elaborated ? clang_Type_getNamedType(type) : type;
}

static bool is_named(CXCursor declaration, const char *name) {
    CXString spelling = clang_getCursorSpelling(declaration);
    bool same = strcmp(clang_getCString(spelling), name) == 0;
    clang_disposeString(spelling);
    return same;
}

static bool is_stand_in(CXCursor declaration) {
    CXString name = clang_getCursorSpelling(declaration);
    bool found = strncmp(clang_getCString(name), STAND_IN_PREFIX, strlen(STAND_IN_PREFIX)) == 0;
    clang_disposeString(name);
    return found;
}

// Headers of intrinsics repeat a vector's own alignment beside its size. That changes nothing,
// except in Microsoft's layout, where a declared alignment survives packing.
static const abi_type *realign(cdecl_reader *reader, CXType type, CXType underlying,
                               const char *attributes) {
    const abi_type *element = cdecl_convert(reader, underlying);
    if (!element)
        return NULL;
    uint32_t align = clamp(clang_Type_getAlignOf(type));
    if (underlying.kind == CXType_Vector && align == element->align && !attributes &&
        !abi_types_target(reader->types)->data.microsoft_records)
        return element;
    return cdecl_make(
        reader, type,
        &(abi_type){
            .kind = ABI_REALIGNED, .element = element, .aligned = align, .attributes = attributes});
}

// A loop, since a chain of typedefs has no limit to its length.
static const abi_type *follow_typedefs(cdecl_reader *reader, CXType type) {
    while (type.kind == CXType_Typedef) {
        CXCursor declaration = clang_getTypeDeclaration(type);
        const abi_type *float128 = abi_basic(reader->types, ABI_FLOAT128);
        if (is_named(declaration, "_Float128"))
            return cdecl_make(reader, type, &(abi_type){.kind = ABI_FLOAT128});
        if (is_named(declaration, COMPLEX_FLOAT128_NAME))
            return cdecl_make(reader, type, &(abi_type){.kind = ABI_COMPLEX, .element = float128});
        CXType underlying = without_elaboration(clang_getTypedefDeclUnderlyingType(declaration));
        const char *attributes = NULL;
        if (clang_isInvalidDeclaration(declaration))
            return cdecl_refuse(reader, type, unreadable);
        if (is_stand_in(declaration))
            return spell(reader, type, cdecl_name_of(reader, declaration) + strlen(STAND_IN_PREFIX),
                         cdecl_convert(reader, underlying));
        if (!cdecl_find_unknown(reader, declaration, &attributes))
            return NULL;
        if (cdecl_attributes_of(declaration).aligned)
            return realign(reader, type, underlying, attributes);
        if (attributes)
            return derive(reader, type, underlying,
                          (abi_type){.kind = ABI_REALIGNED, .attributes = attributes});
        type = underlying;
    }
    return cdecl_convert(reader, type);
}

// A class under a second name would be printed as a second type.
static bool can_carry_name(const abi_type *type) {
    return !is_class(type) && (is_record(type) || type->kind == ABI_ENUM ||
                               type->kind == ABI_VECTOR || type->kind == ABI_REALIGNED);
}

// A name that is built into the compiler could not be defined again.
static const abi_type *convert_typedef(cdecl_reader *reader, CXCursor declaration) {
    CXType type = clang_getCursorType(declaration);
    const abi_type *meaning = follow_typedefs(reader, type);
    if (!meaning || !can_carry_name(meaning) || !cdecl_place_of(declaration).file ||
        is_stand_in(declaration))
        return meaning;
    abi_type renamed = *meaning;
    renamed.name = cdecl_name_of(reader, declaration);
    return cdecl_make(reader, type, &renamed);
}

// ---- Declared types

typedef struct {
    const abi_type *type;
    const char *refusal;
} outcome;

static const abi_type *convert_declaration(cdecl_reader *reader, CXType type,
                                           CXCursor declaration) {
    if (type.kind == CXType_Typedef)
        return convert_typedef(reader, declaration);
    CXCursor definition = clang_getCursorDefinition(declaration);
    if (clang_Cursor_isNull(definition))
        return cdecl_refuse(reader, type, "is incomplete");
    if (clang_isInvalidDeclaration(definition))
        return cdecl_refuse(reader, type, unreadable);
    return type.kind == CXType_Enum ? convert_enum(reader, definition)
                                    : cdecl_convert_record(reader, definition);
}

// Converts each declaration once, or a nest of types could take exponential time. Being too deep
// is not remembered, since that depends on where the walk began.
static const abi_type *convert_declared(cdecl_reader *reader, CXType type) {
    CXCursor declaration = clang_getTypeDeclaration(type);
    uintptr_t identity = (uintptr_t)declaration.data[0];
    const outcome *known = cdecl_table_get(&reader->converted, &identity, sizeof identity);
    if (!known) {
        const abi_type *converted = convert_declaration(reader, type, declaration);
        if (!converted && reader->too_deep)
            return NULL;
        outcome *fresh = cdecl_allocated(abi_types_alloc(reader->types, sizeof *fresh));
        *fresh = (outcome){converted, converted ? NULL : reader->refusal};
        cdecl_table_put(&reader->converted, &identity, sizeof identity, fresh);
        known = fresh;
    }
    reader->refusal = known->refusal;
    return known->type;
}

// ---- Other types

// Fixed-length SVE and RVV types are vectors to libclang too, but are passed by other rules.
static const abi_type *convert_vector(cdecl_reader *reader, CXType type) {
    char *spelling = cdecl_take_string(clang_getTypeSpelling(type));
    bool ordinary = strstr(spelling, "((__vector_size__(") || strstr(spelling, "((neon_");
    free(spelling);
    if (!ordinary)
        return cdecl_convert_unknown(reader, type);
    return derive(reader, type, clang_getElementType(type),
                  (abi_type){.kind = ABI_VECTOR, .count = clamp(clang_getNumElements(type))});
}

// libclang has no kind for these.
static const abi_type *convert_by_spelling(cdecl_reader *reader, CXType type) {
    static const char bitint[] = "_BitInt(";
    char *spelling = cdecl_take_string(clang_getTypeSpelling(clang_getUnqualifiedType(type)));
    bool is_unsigned = strncmp(spelling, "unsigned ", strlen("unsigned ")) == 0;
    const char *name = spelling + (is_unsigned ? strlen("unsigned ") : 0);
    abi_type description = {.kind = ABI_VOID};
    for (abi_kind kind = ABI_BOOL; kind <= ABI_EXTERNREF; kind++)
        if (strcmp(spelling, abi_kinds[kind].spelling) == 0)
            description.kind = kind;
    if (strncmp(name, bitint, strlen(bitint)) == 0)
        description = (abi_type){.kind = is_unsigned ? ABI_UBITINT : ABI_BITINT,
                                 .count = clamp(strtoll(name + strlen(bitint), NULL, 10))};
    const abi_type *scalable =
        description.kind ? NULL : cdecl_scalable_named(reader->types, spelling);
    free(spelling);
    if (scalable)
        return scalable;
    return description.kind == ABI_VOID ? cdecl_convert_unknown(reader, type)
                                        : cdecl_make(reader, type, &description);
}

// libclang cannot look into typeof, so an aligning typedef in there shows only by its effect.
static const abi_type *convert_unexposed(cdecl_reader *reader, CXType type) {
    CXType canonical = clang_getCanonicalType(type);
    if (clang_equalTypes(type, canonical))
        return convert_by_spelling(reader, type);
    const abi_type *plain = cdecl_convert(reader, canonical);
    if (!plain || clang_Type_getAlignOf(type) == clang_Type_getAlignOf(canonical))
        return plain;
    return realign(reader, type, canonical, NULL);
}

static const abi_type *convert_basic(cdecl_reader *reader, CXType type) {
    for (size_t i = 0; i < COUNT_OF(basic_kinds); i++)
        if (basic_kinds[i].clang == type.kind)
            return cdecl_make(reader, type, &(abi_type){.kind = basic_kinds[i].model});
    return cdecl_convert_unknown(reader, type);
}

static const abi_type *convert_by_kind(cdecl_reader *reader, CXType type) {
    switch (type.kind) {
    case CXType_Typedef:
    case CXType_Record:
    case CXType_Enum:
        return convert_declared(reader, type);
    case CXType_Attributed:
        return cdecl_convert(reader, clang_Type_getModifiedType(type));
    case CXType_Unexposed:
        return convert_unexposed(reader, type);
    case CXType_LValueReference:
    case CXType_RValueReference:
    case CXType_NullPtr:
    case CXType_MemberPointer:
    case CXType_WChar:
    case CXType_Char16:
    case CXType_Char32:
        return cdecl_convert_cxx_scalar(reader, type);
    case CXType_Auto:
        return convert_unexposed(reader, type);
    case CXType_Vector:
        return convert_vector(reader, type);
    case CXType_Complex:
        return derive(reader, type, clang_getElementType(type), (abi_type){.kind = ABI_COMPLEX});
    case CXType_Atomic:
        return derive(reader, type, clang_Type_getValueType(type), (abi_type){.kind = ABI_ATOMIC});
    case CXType_ConstantArray:
        return derive(reader, type, clang_getElementType(type),
                      (abi_type){.kind = ABI_ARRAY, .count = clamp(clang_getArraySize(type))});
    case CXType_IncompleteArray:
        return derive(reader, type, clang_getElementType(type),
                      (abi_type){.kind = ABI_FLEXIBLE_ARRAY});
    default:
        return convert_basic(reader, type);
    }
}

const abi_type *cdecl_convert(cdecl_reader *reader, CXType type) {
    reader->too_deep = reader->depth == MAX_CONVERSION_DEPTH;
    if (reader->too_deep) {
        reader->refusal = "its type is nested more than 64 deep";
        return NULL;
    }
    reader->depth++;
    const abi_type *converted = convert_by_kind(reader, without_elaboration(type));
    reader->depth--;
    return converted;
}
