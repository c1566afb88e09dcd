// Makes and owns types.
#include "lowering/type.h"

#include "lowering/cxx/class.h"
#include "lowering/validate.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 4096 };

typedef struct block {
    struct block *next;
    size_t used, capacity;
    max_align_t bytes[];
} block;

struct abi_types {
    const abi_target *target;
    bool strict;
    const char *error;
    block *blocks;
    class_stand_ins stand_ins;
    type_node basic[BASIC_KIND_COUNT];
};

void *abi_types_alloc(abi_types *types, size_t size) {
    size = (size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
    block *last = types->blocks;
    if (!last || last->capacity - last->used < size) {
        size_t capacity = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        last = malloc(sizeof *last + capacity);
        if (!last)
            return NULL;
        *last = (block){.next = types->blocks, .capacity = capacity};
        types->blocks = last;
    }
    void *memory = (char *)last->bytes + last->used;
    last->used += size;
    return memset(memory, 0, size);
}

char *abi_types_strdup(abi_types *types, const char *text) {
    char *copy = text ? abi_types_alloc(types, strlen(text) + 1) : NULL;
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

static void include_part(type_facts *facts, const abi_type *part, uint32_t times) {
    uint64_t parts = facts->parts + (uint64_t)facts_of(part)->parts * max_u32(times, 1);
    facts->parts = parts > MAX_TYPE_PARTS ? MAX_TYPE_PARTS + 1 : (uint32_t)parts;
    facts->features |= facts_of(part)->features;
    facts->depth = max_u32(facts->depth, facts_of(part)->depth + 1);
}

static void gather_from_members(const abi_type *record, type_facts *facts) {
    facts->scalars = facts->variants = 0;
    for (uint32_t i = 0; i < record->count; i++) {
        const abi_member *member = &record->members[i];
        const type_facts *part = facts_of(member->type);
        include_part(facts, member->type, 1);
        if (member->bitfield && member->unnamed)
            continue;
        facts->scalars += part->scalars;
        if (record->kind == ABI_STRUCT)
            facts->variants = max_u32(facts->variants, part->variants);
        else if (part->scalars)
            facts->variants += part->variants;
    }
    facts->variants = max_u32(facts->variants, 1);
}

static void gather_from_element(const abi_type *type, type_facts *facts) {
    include_part(facts, type->element, type->kind == ABI_ARRAY ? type->count : 1);
    bool has_no_elements = is_array(type) && type->count == 0;
    facts->scalars = has_no_elements ? 0 : facts_of(type->element)->scalars;
    facts->variants = has_no_elements ? 1 : facts_of(type->element)->variants;
}

static void gather_facts(type_node *node) {
    node->facts = (type_facts){.features = abi_own_features(&node->type),
                               .parts = 1,
                               .scalars = node->type.kind != ABI_VOID,
                               .variants = 1};
    if (is_record(&node->type))
        gather_from_members(&node->type, &node->facts);
    else if (node->type.element)
        gather_from_element(&node->type, &node->facts);
    if (node->type.spelling || node->type.cxx_scalar) // its element is in no source
        node->facts.features = abi_own_features(&node->type);
}

abi_types *abi_types_new(const abi_target *target, unsigned flags) {
    abi_types *types = target ? calloc(1, sizeof *types) : NULL;
    if (!types)
        return NULL;
    types->target = target;
    types->strict = flags & ABI_STRICT;
    for (int kind = 0; kind < BASIC_KIND_COUNT; kind++) {
        types->basic[kind].type.kind = (abi_kind)kind;
        gather_facts(&types->basic[kind]);
        abi_lay_out(types, &types->basic[kind], NULL);
    }
    return types;
}

void abi_types_free(abi_types *types) {
    for (block *next = types ? types->blocks : NULL; next;) {
        block *done = next;
        next = done->next;
        free(done);
    }
    free(types);
}

const abi_target *abi_types_target(const abi_types *types) {
    return types->target;
}

bool abi_types_strict(const abi_types *types) {
    return types->strict;
}

const char *abi_types_error(const abi_types *types) {
    return types->error;
}

const abi_type *abi_basic(const abi_types *types, abi_kind kind) {
    if ((unsigned)kind >= BASIC_KIND_COUNT)
        return NULL;
    const abi_type *type = &types->basic[kind].type;
    return type->size || kind == ABI_VOID ? type : NULL;
}

// Takes only the fields that the kind uses, so that equal types have equal fields.
static abi_type relevant_fields(const abi_type *given) {
    abi_type type = {.kind = given->kind};
    bool record = is_record(given), enumeration = given->kind == ABI_ENUM;
    if (!record && !enumeration && !is_bitint(given))
        type.element = given->element;
    if (record || is_bitint(given) || given->kind == ABI_VECTOR || given->kind == ABI_ARRAY ||
        is_scalable(given))
        type.count = given->count;
    type.packed = (record || enumeration) && given->packed;
    type.pack = record ? given->pack : 0;
    type.aligned = record || given->kind == ABI_REALIGNED ? given->aligned : 0;
    type.lanes = is_scalable(given) ? given->lanes : 0;
    type.vector_length = is_scalable(given) ? vector_bytes(given->vector_length) : 0;
    type.least = enumeration ? given->least : 0;
    type.greatest = enumeration ? given->greatest : 0;
    type.attributes =
        record || enumeration || given->kind == ABI_REALIGNED ? given->attributes : NULL;
    type.spelling = given->kind == ABI_REALIGNED ? given->spelling : NULL;
    type.cxx = record ? given->cxx : (abi_class){0};
    type.cxx_scalar = given->kind == ABI_REALIGNED ? given->cxx_scalar : ABI_NO_CXX_SCALAR;
    return type;
}

static const abi_type *refuse(abi_types *types, const char *why) {
    types->error = why;
    return NULL;
}

// ---- C++

static const abi_type *record_of(abi_types *types, abi_kind kind, const abi_type *first,
                                 const abi_type *second) {
    abi_member members[] = {{.type = first}, {.type = second}};
    return abi_define(types, &(abi_type){.kind = kind, .members = members, .count = 1U + !!second});
}

// What C would have in its place. A pointer to a data member is an offset that is no integer.
static const abi_type *in_place_of(abi_types *types, abi_cxx_scalar which) {
    const abi_type *pointer = abi_basic(types, ABI_POINTER), *offset = abi_basic(types, ABI_LONG);
    if (abi_cxx_supplement(types->target)->is_microsoft)
        return which == ABI_MEMBER_POINTER ? record_of(types, ABI_STRUCT, offset, NULL) : pointer;
    if (offset->size < pointer->size)
        offset = abi_basic(types, ABI_LLONG);
    return which == ABI_METHOD_POINTER ? record_of(types, ABI_STRUCT, pointer, offset) : pointer;
}

static bool make_stand_ins(abi_types *types) {
    enum { BEYOND_REGISTERS = 256 };
    const abi_type *byte = abi_basic(types, ABI_UCHAR);
    if (types->stand_ins.byte && types->stand_ins.in_memory)
        return true;
    abi_type bytes = {.kind = ABI_ARRAY, .element = byte, .count = BEYOND_REGISTERS};
    types->stand_ins =
        (class_stand_ins){record_of(types, ABI_STRUCT, byte, NULL),
                          record_of(types, ABI_UNION, abi_define(types, &bytes), byte)};
    return types->stand_ins.byte && types->stand_ins.in_memory;
}

// A class declares its default constructor if another would hide it.
static const char *start_cxx(abi_types *types, type_node *node) {
    abi_class *own = &node->type.cxx;
    own->is_class = is_class(&node->type);
    if (!uses_cxx(&node->type))
        return NULL;
    if (node->facts.features & abi_cxx_supplement(types->target)->lacks)
        return "the model has no wide bit-field on Windows, nor no_unique_address in Microsoft's "
               "ABI";
    if (uses_feature(&node->type, FEATURE_ATOMIC))
        return "the model has no _Atomic in C++";
    if (!own->is_class)
        return NULL;
    if (!own->special[ABI_CONSTRUCTOR] &&
        (own->special[ABI_COPY_CONSTRUCTOR] || own->special[ABI_MOVE_CONSTRUCTOR]))
        own->special[ABI_CONSTRUCTOR] = ABI_DEFAULTED;
    size_t room = uses_feature(&node->type, FEATURE_VIRTUAL) ? MAX_VIRTUAL_BASES : 0;
    virtual_base *bases = abi_types_alloc(types, room * sizeof *bases);
    if (!bases || !make_stand_ins(types))
        return "out of memory";
    node->facts.of_class.stand_ins = &types->stand_ins;
    return abi_list_virtual_bases(node, bases) ? abi_study_class(types, node)
                                               : "it has more than 64 virtual bases";
}

// ---- Defining

const abi_type *abi_define(abi_types *types, const abi_type *description) {
    abi_type scalar;
    if (description->kind == ABI_REALIGNED && description->cxx_scalar) {
        scalar = (abi_type){.kind = ABI_REALIGNED,
                            .cxx_scalar = description->cxx_scalar,
                            .element = in_place_of(types, description->cxx_scalar)};
        description = &scalar;
    }
    if (is_basic(description)) {
        const abi_type *basic = abi_basic(types, description->kind);
        return basic ? basic : refuse(types, "the target has no such type");
    }
    const char *flaw = abi_description_flaw(description);
    if (flaw)
        return refuse(types, flaw);

    uint32_t member_count = is_record(description) ? description->count : 0;
    type_node *node = abi_types_alloc(types, sizeof *node + member_count * sizeof(abi_member));
    if (!node)
        return refuse(types, "out of memory");
    abi_member *members = (abi_member *)(node + 1);
    for (uint32_t i = 0; i < member_count; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): abi_description_flaw() has checked
        members[i] = description->members[i];
        members[i].name = abi_types_strdup(types, members[i].name);
        members[i].attributes = abi_types_strdup(types, members[i].attributes);
    }
    node->type = relevant_fields(description);
    node->type.name = abi_types_strdup(types, description->name);
    node->type.attributes = abi_types_strdup(types, node->type.attributes);
    node->type.spelling = abi_types_strdup(types, node->type.spelling);
    node->type.members = member_count ? members : NULL;

    gather_facts(node);
    if (node->facts.depth > MAX_TYPE_DEPTH)
        return refuse(types, "it is nested more than 64 deep");
    if (node->facts.parts > MAX_TYPE_PARTS)
        return refuse(types, "it has more than 131072 members and elements");
    flaw = start_cxx(types, node);
    if (flaw)
        return refuse(types, flaw);
    if (!abi_lay_out(types, node, members))
        return refuse(types, "it is larger than 65536 bytes");
    return &node->type;
}

bool abi_uses_layout_rule(const abi_type *type, const abi_rule *rule) {
    for (uint32_t i = 0; is_record(type) && i < type->count; i++)
        if (abi_uses_layout_rule(type->members[i].type, rule))
            return true;
    return type->layout_rule == rule ||
           (type->element && abi_uses_layout_rule(type->element, rule));
}

int abi_compare_texts(const char *a, const char *b) {
    return a && b ? strcmp(a, b) : (a != NULL) - (b != NULL);
}

static bool same_member(const abi_member *a, const abi_member *b) {
    return a->unnamed == b->unnamed && a->bitfield == b->bitfield && a->width == b->width &&
           a->packed == b->packed && a->aligned == b->aligned && a->role == b->role &&
           a->excess_width == b->excess_width && !abi_compare_texts(a->attributes, b->attributes) &&
           abi_same_type(a->type, b->type);
}

// Microsoft's C wraps each enumerator to an int.
static bool same_range(const abi_type *a, const abi_type *b) {
    bool wraps = a->kind == ABI_ENUM && a->element->kind == ABI_INT &&
                 (a->greatest > INT32_MAX || a->least < INT32_MIN);
    return wraps || (a->least == b->least && a->greatest == b->greatest);
}

static bool same_class(const abi_class *a, const abi_class *b) {
    return a->is_class == b->is_class && a->has_virtual_function == b->has_virtual_function &&
           a->trivial_abi == b->trivial_abi && a->identity == b->identity &&
           memcmp(a->special, b->special, sizeof a->special) == 0;
}

bool abi_same_type(const abi_type *a, const abi_type *b) {
    if (a->kind != b->kind || a->count != b->count || a->packed != b->packed ||
        a->pack != b->pack || a->lanes != b->lanes || a->aligned != b->aligned ||
        !same_range(a, b) || abi_compare_texts(a->attributes, b->attributes) ||
        abi_compare_texts(a->spelling, b->spelling) || a->cxx_scalar != b->cxx_scalar ||
        !same_class(&a->cxx, &b->cxx))
        return false;
    for (uint32_t i = 0; is_record(a) && i < a->count; i++)
        if (!same_member(&a->members[i], &b->members[i]))
            return false;
    return !a->element || abi_same_type(a->element, b->element);
}
