// The layout of a class in Microsoft's ABI. Its fields are placed as in Microsoft's C. The pointers
// are put in last, and move what follows them by a multiple of the class's alignment.
//
//     | vfptr, or bases with one | other bases | vbptr | fields | padding | virtual bases |
//     0                                                                nvsize
//
// A vfptr points at a table of virtual functions, and a vbptr at one of the offsets of virtual
// bases. A class shares each with a base that has it.
#include "lowering/cxx/microsoft.h"
#include "lowering/layout_microsoft.h"

enum { VIRTUAL_BASE_GAP = 4 };

typedef struct {
    microsoft_builder record;
    abi_member *members;
    class_facts *facts;
    size_and_align pointer;
    const abi_type *last_base; // that was placed
    uint32_t declared_align;   // of its parts
    uint64_t placed_bases;     // the virtual ones, by their index
    microsoft_cxx_rule rule;
} class_builder;

static void apply(class_builder *b, microsoft_cxx_rule rule) {
    if (rule > b->rule)
        b->rule = rule;
}

static uint32_t within_packing(const class_builder *b, uint32_t align) {
    return b->record.record->packed ? 1 : within_pack(b->record.record, align);
}

// ---- Bases

static bool meets_empty_class(const class_builder *b, const abi_type *base) {
    return b->last_base && class_facts_of(b->last_base)->ends_empty &&
           class_facts_of(base)->starts_empty;
}

// Returns its offset.
static uint32_t place_base(class_builder *b, const abi_type *base) {
    microsoft_builder *record = &b->record;
    uint32_t declared = abi_microsoft_kept_align(base);
    uint32_t align = max_u32(within_packing(b, base->align), declared);
    uint64_t offset = round_up_wide(record->size, align);
    record->size = offset + class_facts_of(base)->nvsize;
    record->align = max_u32(record->align, align);
    if (base->layout_rule->basis == ABI_UNSPECIFIED)
        record->unspecified = base->layout_rule;
    apply(b, is_empty_class(base) ? MSCXX_LAYOUT_EMPTY_BASE : MSCXX_LAYOUT_BASE);
    if (declared > 1 || base->packed || base->pack)
        apply(b, MSCXX_LAYOUT_ADJUSTED);
    b->facts->ends_empty = class_facts_of(base)->ends_empty;
    b->last_base = base;
    return (uint32_t)offset;
}

static void place_direct_bases(class_builder *b, bool with_vfptr) {
    for (abi_member *each = b->members; each < b->members + b->record.record->count; each++) {
        if (each->role != ABI_BASE || class_facts_of(each->type)->has_vfptr != with_vfptr)
            continue;
        if (!b->last_base)
            b->facts->starts_empty = class_facts_of(each->type)->starts_empty;
        if (meets_empty_class(b, each->type)) {
            b->record.size++;
            if (!is_empty_class(b->last_base) || !is_empty_class(each->type))
                apply(b, MSCXX_LAYOUT_EMPTY_NEIGHBOURS);
        }
        each->bit_offset = 8 * place_base(b, each->type);
        b->facts->has_vfptr |= with_vfptr;
    }
}

static uint32_t index_of(const class_facts *facts, const abi_type *virtual_base) {
    uint32_t index = 0;
    while (!abi_same_type(facts->virtual_bases[index].type, virtual_base))
        index++;
    return index;
}

// Each follows its own virtual bases.
static void place_virtual_bases(class_builder *b, const abi_type *of) {
    for (uint32_t i = 0; i < of->count && is_base(&of->members[i]); i++) {
        const abi_type *base = of->members[i].type;
        place_virtual_bases(b, base);
        if (of->members[i].role != ABI_VIRTUAL_BASE)
            continue;
        uint32_t index = index_of(b->facts, base);
        if (b->placed_bases >> index & 1)
            continue;
        b->placed_bases |= (uint64_t)1 << index;
        if (meets_empty_class(b, base)) {
            uint32_t align = max_u32(within_packing(b, VIRTUAL_BASE_GAP), b->declared_align);
            b->record.size = round_up_wide(b->record.size, align) + VIRTUAL_BASE_GAP;
            b->record.align = max_u32(b->record.align, align);
        }
        b->facts->virtual_bases[index].offset = place_base(b, base);
    }
}

// ---- Fields and pointers

static void place_fields(class_builder *b) {
    for (abi_member *each = b->members; each < b->members + b->record.record->count; each++) {
        if (is_base(each))
            continue;
        abi_add_microsoft_member(&b->record, each);
        const abi_type *element = each->type;
        while (is_array(element) || (element->kind == ABI_REALIGNED && !element->cxx_scalar))
            element = element->element;
        if (is_record(element))
            b->facts->ends_empty = class_facts_of(element)->ends_empty;
    }
}

static void insert_pointer(class_builder *b, uint32_t at) {
    uint32_t end = round_up(at, b->pointer.align) + b->pointer.size;
    uint32_t room = round_up(end - at, b->record.align);
    for (abi_member *each = b->members; each < b->members + b->record.record->count; each++)
        if (!is_base(each) || each->bit_offset >= 8 * at)
            each->bit_offset += 8 * room;
    b->record.size += room;
}

// A vbptr follows the last base in the list that is not virtual.
static void insert_pointers(class_builder *b) {
    const abi_type *type = b->record.record;
    bool needs_vbptr = b->facts->virtual_base_count,
         needs_vfptr = type->cxx.has_virtual_function && !b->facts->has_vfptr;
    uint32_t after_bases = 0;
    for (const abi_member *each = b->members; each < b->members + type->count; each++) {
        if (each->role != ABI_BASE)
            continue;
        needs_vbptr &= !class_facts_of(each->type)->virtual_base_count;
        after_bases = each->bit_offset / 8 + class_facts_of(each->type)->nvsize;
    }
    if (needs_vbptr)
        insert_pointer(b, after_bases);
    if (needs_vfptr)
        insert_pointer(b, 0);
    if (needs_vbptr || needs_vfptr)
        b->record.align = max_u32(b->record.align, b->pointer.align);
    b->facts->has_vfptr |= needs_vfptr;
}

// ---- The whole

// On a 32-bit target, only a declared alignment pads what follows the virtual bases.
static uint64_t finish_size(class_builder *b) {
    const abi_type *type = b->record.record;
    if (b->pointer.size == 8 || b->declared_align)
        b->record.size = round_up_wide(
            b->record.size, max_u32(within_packing(b, b->record.align), b->declared_align));
    for (abi_member *each = b->members; each < b->members + type->count; each++)
        if (each->role == ABI_VIRTUAL_BASE)
            each->bit_offset = 8 * b->facts->virtual_bases[index_of(b->facts, each->type)].offset;
    if (b->record.size)
        return b->record.size;
    b->facts->starts_empty = b->facts->ends_empty = true;
    return b->record.align;
}

static const abi_rule *rule_of(class_builder *b) {
    const abi_type *type = b->record.record;
    if (b->facts->has_vfptr)
        apply(b, MSCXX_LAYOUT_VIRTUAL_FUNCTION);
    if (b->facts->virtual_base_count)
        apply(b, MSCXX_LAYOUT_VIRTUAL_BASE);
    if ((type->packed || type->pack) && b->rule != MSCXX_LAYOUT_CLASS)
        apply(b, MSCXX_LAYOUT_ADJUSTED);
    const abi_rule *of_c = abi_microsoft_record_rule(&b->record);
    return of_c->basis == ABI_UNSPECIFIED ? of_c : &abi_microsoft_cxx_rules[b->rule];
}

extent abi_lay_out_microsoft_class(const abi_types *types, type_node *node, abi_member *members) {
    const abi_type *type = &node->type;
    class_builder b = {.record = abi_start_microsoft_record(types, type),
                       .members = members,
                       .facts = &node->facts.of_class,
                       .pointer = abi_types_target(types)->data.basic[ABI_POINTER],
                       .declared_align = abi_microsoft_kept_by_members(type),
                       .rule = MSCXX_LAYOUT_CLASS};
    b.pointer.align = within_packing(&b, b.pointer.align);
    place_direct_bases(&b, true);
    place_direct_bases(&b, false);
    place_fields(&b);
    if (b.record.size > MAX_TYPE_SIZE)
        return (extent){.size = UINT64_MAX};
    insert_pointers(&b);
    b.record.size = round_up_wide(b.record.size, within_packing(&b, b.record.align));
    b.facts->nvsize = (uint32_t)b.record.size;
    b.last_base = NULL;
    place_virtual_bases(&b, type);
    node->facts.natural_align = b.record.align;
    b.record.align = max_u32(b.record.align, type->aligned);
    uint64_t size = finish_size(&b);
    return (extent){size, b.record.align, rule_of(&b)};
}
