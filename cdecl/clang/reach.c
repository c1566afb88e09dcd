// Follows the API through pointers, to every function type and record that it can reach.
#include "cdecl/clang/reader.h"
#include "cdecl/memory.h"

#include <stdlib.h>
#include <string.h>

// A declaration, with what it takes to follow it.
typedef struct {
    cdecl_declaration made;
    CXCursor cursor;          // null for a result, and for a parameter that has no declaration
    CXType type, canonical;   // as in cdecl_function
    cdecl_cursors parameters; // of all the function types in its declarator, the innermost first
    bool is_indirect;         // it only points at its base
    bool is_function;         // so its parts are not in it
    bool is_complete;         // there is nothing to follow
} node;

typedef struct {
    cdecl_reader *reader;
    node *nodes; // which move as more are added
    uint32_t count, followed;
    cdecl_table by_declaration, function_names;
    cdecl_prototype *prototypes;
    size_t prototype_count;
    bool has_untyped; // a `void *` or a `...`, through which any record may go
} walk;

#define KEEP(w, ...) cdecl_keep((w)->reader, cdecl_format(__VA_ARGS__))

static void *copy_to_types(const walk *w, const void *bytes, size_t size) {
    void *copy = cdecl_allocated(abi_types_alloc(w->reader->types, size));
    return size ? memcpy(copy, bytes, size) : copy;
}

// ---- Types

static const abi_type *object_type(const walk *w, CXType type) {
    CXType canonical = clang_getCanonicalType(type);
    return type.kind == CXType_Invalid || canonical.kind == CXType_Void ||
                   is_function_type(canonical)
               ? NULL
               : cdecl_convert(w->reader, type);
}

static CXType step_through_names(CXType type) {
    return type.kind == CXType_Typedef ? cdecl_declared_type(clang_getTypeDeclaration(type))
                                       : cdecl_step_into(type);
}

// What lies behind its last pointer. A typedef's name may say how an array parameter is aligned.
static CXType pointee_of(CXType type, bool is_parameter) {
    CXType found = {.kind = CXType_Invalid};
    if (is_parameter && cdecl_decays(type)) {
        found = cdecl_inner_type(type);
        if (found.kind == CXType_Invalid)
            found = type;
    }
    for (CXType next; (next = step_through_names(type)).kind != CXType_Invalid; type = next)
        if (is_pointer_type(type))
            found = next;
    return found;
}

// ---- Nodes

// One with no cursor lies where `outer` does.
static uint32_t add_node(walk *w, cdecl_declaration made, CXCursor cursor, CXType type,
                         uint32_t outer) {
    made.base = CDECL_NONE;
    w->nodes = cdecl_grow(w->nodes, w->count, sizeof(node));
    if (clang_Cursor_isNull(cursor)) {
        const cdecl_declaration *place = &w->nodes[outer].made;
        made.file = place->file;
        made.line = place->line;
        made.first_line = place->first_line;
        made.last_line = place->last_line;
    } else {
        CXSourceRange extent = clang_getCursorExtent(cursor);
        made.file = cdecl_locate(w->reader, cursor, &made.line);
        made.first_line = cdecl_place_at(clang_getRangeStart(extent)).line;
        made.last_line = cdecl_place_at(clang_getRangeEnd(extent)).line;
    }
    w->nodes[w->count] = (node){made, cursor, type, .canonical = clang_getCanonicalType(type)};
    return w->count++;
}

static bool is_built_in(CXCursor declaration) {
    char *file = cdecl_presumed_file(clang_getCursorLocation(declaration));
    bool found = !cdecl_place_of(declaration).file || strcmp(file, PRELUDE_PATH) == 0;
    free(file);
    return found;
}

// A record or an enum without a tag goes by the names of `unnamed`, which is what has that type.
static uint32_t add_named(walk *w, CXCursor cursor, cdecl_declaration unnamed) {
    bool is_record = is_record_cursor(cursor);
    bool is_tag = is_record || cursor.kind == CXCursor_EnumDecl;
    cursor = is_tag ? clang_getCursorDefinition(cursor) : cursor;
    if (clang_Cursor_isNull(cursor) || is_built_in(cursor))
        return CDECL_NONE;
    uintptr_t identity = (uintptr_t)clang_getCanonicalCursor(cursor).data[0];
    const uint32_t *known = cdecl_table_get(&w->by_declaration, &identity, sizeof identity);
    if (known)
        return *known;
    const char *name = w->reader->unit->is_cxx && is_typedef_cursor(cursor)
                           ? cdecl_name_in_scope(w->reader, cursor)
                           : cdecl_name_of(w->reader, cursor);
    cdecl_declaration made = name ? (cdecl_declaration){.key = name, .name = name} : unnamed;
    // The inside of a type of the C++ library is its own affair, but it may carry any record.
    bool is_of_library = made.name && strchr(made.name, ':') &&
                         clang_Location_isInSystemHeader(clang_getCursorLocation(cursor));
    w->has_untyped |= is_of_library && (is_record || strchr(made.name, '<'));
    if (!made.name || is_of_library)
        return CDECL_NONE;
    if (is_tag && !(name && strchr(name, ' ')))
        made.key = KEEP(w, "%s{}", made.key);
    if (name && !strstr(name, "(anonymous") && !strstr(name, "(unnamed"))
        made.object = cursor.kind == CXCursor_VarDecl ? name : KEEP(w, "(*(%s *)0)", name);
    made.is_record = is_record;
    uint32_t index = add_node(w, made, cursor, clang_getCursorType(cursor), CDECL_NONE);
    cdecl_table_put(&w->by_declaration, &identity, sizeof identity,
                    copy_to_types(w, &index, sizeof index));
    return index;
}

static void add_prototype(walk *w, uint32_t index, cdecl_prototype prototype) {
    const cdecl_declaration *own = &w->nodes[index].made;
    prototype.signature.name = own->name;
    prototype.file = own->file;
    prototype.line = own->line;
    prototype.declaration = index;
    w->prototypes = cdecl_grow(w->prototypes, w->prototype_count, sizeof prototype);
    w->prototypes[w->prototype_count++] = prototype;
}

// ---- Parts

// Those of an anonymous member count as the record's own.
static void add_members(walk *w, uint32_t index, CXType record) {
    cdecl_cursors fields = cdecl_fields(record);
    for (size_t i = 0; i < fields.count; i++) {
        const cdecl_declaration *outer = &w->nodes[index].made;
        CXCursor field = fields.items[i];
        const char *name = cdecl_name_of(w->reader, field);
        bool is_bitfield = clang_Cursor_isBitField(field);
        if (name)
            add_node(w,
                     (cdecl_declaration){.key = KEEP(w, "%s.%s", outer->key, name),
                                         .name = KEEP(w, "%s.%s", outer->name, name),
                                         .object = outer->object && !is_bitfield
                                                       ? KEEP(w, "%s.%s", outer->object, name)
                                                       : NULL,
                                         .member = name,
                                         .is_bitfield = is_bitfield},
                     field, clang_getCursorType(field), index);
        else if (!is_bitfield)
            add_members(w, index, clang_getCanonicalType(clang_getCursorType(field)));
    }
    free(fields.items);
}

// A class also has its bases, and a pointer to a table with a word for each new virtual function.
static void add_class_parts(walk *w, uint32_t index, CXType record) {
    const cdecl_declaration outer = w->nodes[index].made;
    cdecl_cursors bases = cdecl_bases(record);
    for (size_t i = 0; i < bases.count; i++)
        add_node(w,
                 (cdecl_declaration){.key = KEEP(w, "%s:%zu", outer.key, i),
                                     .name = KEEP(w, "%s.base%zu", outer.name, i)},
                 clang_getNullCursor(), clang_getCursorType(bases.items[i]), index);
    free(bases.items);
    const abi_type *pointer = abi_basic(w->reader->types, ABI_POINTER);
    abi_type table = {
        .kind = ABI_ARRAY, .element = pointer, .count = cdecl_count_virtual_functions(record)};
    cdecl_declaration made = {.key = KEEP(w, "%s:table", outer.key),
                              .name = KEEP(w, "%s.virtual_functions", outer.name),
                              .type = pointer,
                              .pointee = abi_define(w->reader->types, &table)};
    uint32_t added = add_node(w, made, clang_getNullCursor(), record, index);
    w->nodes[added].is_complete = true;
}

// Values are numbered: 0 is the result.
static node *add_value(walk *w, uint32_t index, uint32_t value, CXCursor cursor, CXType type) {
    const cdecl_declaration *outer = &w->nodes[index].made;
    const char *name = clang_Cursor_isNull(cursor) ? NULL : cdecl_name_of(w->reader, cursor);
    name = name ? name : value ? KEEP(w, "arg%u", value - 1) : "result";
    cdecl_declaration made = {.key = KEEP(w, "%s#%u", outer->key, value),
                              .name = KEEP(w, "%s.%s", outer->name, name)};
    uint32_t added = add_node(w, made, cursor, type, index);
    return &w->nodes[added];
}

// `earlier` has the parameters of any function type in its result.
static void add_function(walk *w, uint32_t index, const cdecl_function *function,
                         cdecl_cursors earlier) {
    cdecl_prototype prototype = cdecl_convert_function(w->reader, function);
    prototype.kind =
        is_function_cursor(function->declaration) ? CDECL_FUNCTION : CDECL_FUNCTION_TYPE;
    add_prototype(w, index, prototype);
    w->has_untyped |= prototype.signature.variadic;
    uint32_t first = w->count;
    node *result =
        add_value(w, index, 0, clang_getNullCursor(), clang_getResultType(function->type));
    result->canonical = clang_getResultType(function->canonical);
    result->parameters = earlier;
    for (int i = 0; i < clang_getNumArgTypes(function->type); i++) {
        CXCursor parameter = cdecl_parameter(function, (uint32_t)i);
        add_value(w, index, w->count - first, parameter,
                  clang_Cursor_isNull(parameter) ? clang_getArgType(function->type, (unsigned)i)
                                                 : clang_getCursorType(parameter));
    }
    for (int i = 1; i < clang_Cursor_getNumArguments(function->varargs); i++) {
        CXCursor parameter = clang_Cursor_getArgument(function->varargs, (unsigned)i);
        add_value(w, index, w->count - first, parameter, clang_getCursorType(parameter));
    }
    w->nodes[index].is_function = true;
    w->nodes[index].made.first_part = first;
    w->nodes[index].made.part_count = w->count - first;
}

// ---- Following one declaration

// They live as long as the types.
static cdecl_cursors parameters_in(const walk *w, CXCursor declaration) {
    cdecl_cursors children = cdecl_children(declaration);
    size_t count = 0;
    for (size_t i = 0; i < children.count; i++)
        if (children.items[i].kind == CXCursor_ParmDecl)
            children.items[count++] = children.items[i];
    cdecl_cursors kept = {copy_to_types(w, children.items, count * sizeof(CXCursor)), count};
    free(children.items);
    return kept;
}

// Takes a function's own parameters from the end of the list. NULL if they are not there.
static const CXCursor *take_parameters(cdecl_cursors *list, CXType function) {
    int count = clang_getNumArgTypes(function);
    if (count <= 0 || (size_t)count > list->count)
        return NULL;
    list->count -= (size_t)count;
    return list->items + list->count;
}

static void add_function_type(walk *w, uint32_t index, CXType type) {
    const node *own = &w->nodes[index];
    cdecl_function function = cdecl_function_of(own->cursor);
    cdecl_cursors parameters =
        clang_Cursor_isNull(own->cursor) ? own->parameters : parameters_in(w, own->cursor);
    function.type = type;
    function.canonical = own->canonical;
    while (cdecl_inner_type(function.canonical).kind != CXType_Invalid)
        function.canonical = cdecl_inner_type(function.canonical);
    function.parameters = take_parameters(&parameters, type);
    add_function(w, index, &function, parameters);
}

static bool changes_calls(CXCursor declaration) {
    char *list = cdecl_written_attributes(declaration);
    bool found = false;
    for (cdecl_attribute each = {0}; cdecl_next_attribute(list, &each);)
        found |= cdecl_role_of(&each) == ATTRIBUTE_UNKNOWN ||
                 cdecl_role_of(&each) == ATTRIBUTE_CONVENTION;
    free(list);
    return found && cdecl_declares_function(declaration);
}

// Goes through its pointers and arrays, to a function type or a named one.
static void follow_declarator(walk *w, uint32_t index) {
    node own = w->nodes[index];
    const char *object = own.made.object;
    CXType type = is_typedef_cursor(own.cursor) ? cdecl_declared_type(own.cursor) : own.type;
    for (CXType next; (next = cdecl_step_into(type)).kind != CXType_Invalid; type = next) {
        w->nodes[index].is_indirect |= is_pointer_type(type);
        if (object && cdecl_inner_type(type).kind != CXType_Invalid)
            object = type.kind == CXType_Atomic ? NULL : KEEP(w, "(*%s)", object);
    }
    bool is_named =
        type.kind == CXType_Typedef || type.kind == CXType_Record || type.kind == CXType_Enum;
    if (is_named && !changes_calls(own.cursor)) {
        uint32_t base =
            add_named(w, clang_getTypeDeclaration(type),
                      (cdecl_declaration){own.made.key, own.made.name, .object = object});
        w->nodes[index].made.base = base;
        return;
    }
    while (step_through_names(type).kind != CXType_Invalid)
        type = step_through_names(type);
    if (is_function_type(clang_getCanonicalType(type)))
        add_function_type(w, index, type);
}

// One that is past the model's limits may have one too.
static bool has_size(const node *own) {
    const abi_type *type = own->made.type;
    return clang_Type_getSizeOf(own->type) >= 0 && !(type && type->cxx_scalar == ABI_REFERENCE) &&
           (type ? !is_scalable(type) && type->kind != ABI_EXTERNREF &&
                       type->kind != ABI_FLEXIBLE_ARRAY
                 : own->canonical.kind == CXType_Record ||
                       own->canonical.kind == CXType_ConstantArray);
}

static void follow(walk *w, uint32_t index) {
    node *own = &w->nodes[index];
    if (own->is_function || own->is_complete)
        return;
    bool is_value = clang_Cursor_isNull(own->cursor) || own->cursor.kind == CXCursor_ParmDecl;
    CXType pointee = pointee_of(own->type, is_value);
    own->is_indirect = is_value && cdecl_decays(own->type);
    own->made.type =
        own->is_indirect ? abi_basic(w->reader->types, ABI_POINTER) : object_type(w, own->type);
    own->made.pointee = object_type(w, pointee);
    w->has_untyped |= clang_getCanonicalType(pointee).kind == CXType_Void;
    if (!has_size(own))
        own->made.object = NULL;
    if (own->made.is_record) {
        uint32_t first = own->made.first_part = w->count;
        CXType record = own->type;
        add_members(w, index, record);
        if (w->reader->unit->is_cxx)
            add_class_parts(w, index, record);
        w->nodes[index].made.part_count = w->count - first;
    } else if (own->cursor.kind != CXCursor_EnumDecl) {
        follow_declarator(w, index);
    }
}

static void follow_all(walk *w) {
    while (w->followed < w->count)
        follow(w, w->followed++);
}

// ---- Records that nothing passes

static void note_in_prototype(walk *w, uint32_t index) {
    for (; index != CDECL_NONE && !w->nodes[index].made.is_in_prototype;
         index = w->nodes[index].is_indirect ? CDECL_NONE : w->nodes[index].made.base) {
        cdecl_declaration *own = &w->nodes[index].made;
        own->is_in_prototype = true;
        for (uint32_t i = 0; own->is_record && i < own->part_count; i++)
            note_in_prototype(w, own->first_part + i);
    }
}

static void add_record(walk *w, uint32_t index) {
    const abi_type *type = cdecl_convert(w->reader, w->nodes[index].type);
    cdecl_prototype made = {.kind = CDECL_RECORD, .skipped = type ? NULL : w->reader->refusal};
    if (type) {
        made.signature =
            (abi_signature){.result = abi_basic(w->reader->types, ABI_VOID),
                            .args = copy_to_types(w, &(abi_arg){.type = type}, sizeof(abi_arg)),
                            .arg_count = 1};
        note_in_prototype(w, index);
    }
    add_prototype(w, index, made);
}

static void add_records(walk *w) {
    for (uint32_t i = 0; i < w->count; i++)
        for (uint32_t part = 0; w->nodes[i].is_function && part < w->nodes[i].made.part_count;
             part++)
            note_in_prototype(w, w->nodes[i].made.first_part + part);
    for (uint32_t i = 0; i < w->count; i++)
        if (w->nodes[i].made.is_record && !w->nodes[i].made.is_in_prototype)
            add_record(w, i);
}

// ---- The whole

bool cdecl_is_root(CXCursor declaration) {
    if (declaration.kind == CXCursor_VarDecl)
        return clang_getCursorLinkage(declaration) == CXLinkage_External;
    if (is_typedef_cursor(declaration))
        return cdecl_declares_function(declaration);
    cdecl_cursors fields = cdecl_fields(clang_getCursorType(declaration));
    bool found = false;
    for (size_t i = 0; i < fields.count; i++)
        found |= cdecl_declares_function(fields.items[i]);
    free(fields.items);
    return found;
}

static void add_declared_function(walk *w, const cdecl_function *function) {
    CXCursor cursor = function->declaration;
    const char *name = cdecl_name_of(w->reader, cursor);
    // In a header of C, the first of its name has the key that it has in C.
    bool is_overloaded =
        w->reader->unit->is_cxx && (w->reader->unit->is_cxx_header || strchr(name, ':') ||
                                    cdecl_table_get_text(&w->function_names, name));
    cdecl_table_intern(&w->function_names, name);
    char *key = cdecl_function_key(cursor, is_overloaded);
    cdecl_declaration made = {KEEP(w, is_overloaded ? "(%s)" : "%s", key), name, .is_root = true};
    free(key);
    cdecl_cursors parameters = parameters_in(w, cursor);
    take_parameters(&parameters, function->type);
    add_function(w, add_node(w, made, cursor, function->type, CDECL_NONE), function, parameters);
    if (is_record_cursor(clang_getCursorSemanticParent(cursor))) // which `this` points at
        add_named(w, clang_getCursorSemanticParent(cursor), (cdecl_declaration){0});
}

// `all` also takes the records that are no roots.
static void add_others(walk *w, const cdecl_cursors *others, bool all) {
    for (size_t i = 0; i < others->count; i++) {
        CXCursor each = others->items[i];
        bool is_record = is_record_cursor(each);
        uint32_t index = (all && is_record) || cdecl_is_root(each)
                             ? add_named(w, each, (cdecl_declaration){0})
                             : CDECL_NONE;
        if (index < w->count)
            w->nodes[index].made.is_root = true;
    }
    follow_all(w);
}

void cdecl_reach(cdecl_reader *reader, const cdecl_api *api, cdecl_header *header) {
    const char *const *globs = reader->unit->source->globs;
    walk w = {.reader = reader};
    for (size_t i = 0; i < api->function_count; i++)
        add_declared_function(&w, &api->functions[i]);
    add_others(&w, &api->others, globs && *globs);
    if (w.has_untyped)
        add_others(&w, &api->others, true);
    add_records(&w);
    cdecl_declaration *all = cdecl_allocated(abi_types_alloc(reader->types, w.count * sizeof *all));
    for (uint32_t i = 0; i < w.count; i++)
        all[i] = w.nodes[i].made;
    header->declarations = all;
    header->declaration_count = w.count;
    header->prototypes = copy_to_types(&w, w.prototypes, w.prototype_count * sizeof *w.prototypes);
    header->count = w.prototype_count;
    cdecl_table_clear(&w.by_declaration);
    cdecl_table_clear(&w.function_names);
    free(w.prototypes);
    free(w.nodes);
}
