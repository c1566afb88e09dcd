// The layout of a class: Itanium C++ ABI, 2.4 "Non-POD Class Types". For a POD, its steps give what
// C's rules do. The record builder's next bit is that section's dsize, and its end bit is sizeof.
//
//     | virtual table pointer, or primary base | other bases | fields |  virtual bases  | padding |
//     0                                                            nvsize             dsize sizeof
#include "lowering/cxx/class.h"
#include "lowering/layout_microsoft.h"

enum { NONE = UINT32_MAX };

// Where a virtual base lies. One that is the primary base of another base lies at that one's start.
typedef struct {
    bool is_placed, is_claimed;
    uint32_t member; // the direct base of the class that holds it, or NONE
    uint32_t holder; // or else the virtual base that does, or NONE for the class itself
    uint32_t offset; // in that
} claim;

typedef struct {
    record_builder record;
    microsoft_builder units; // for mingw's bit-fields
    const cxx_supplement *supplement;
    abi_member *members;
    class_facts *facts;
    virtual_base *bases;
    claim claims[MAX_VIRTUAL_BASES];
    uint32_t primary; // the member that is the primary base, or NONE
    uint32_t placed;  // how many members are, besides that
    bool has_placed_primary;
    uint64_t reach;       // the end of the furthest subobject, with its padding
    const abi_rule *rule; // the last in the table of those that shape it
} class_builder;

// A base class subobject has no virtual bases of its own.
typedef struct {
    const abi_type *type;
    uint64_t offset;
    bool is_base;
} subobject;

static void apply(class_builder *b, cxx_rule rule) {
    if (&abi_cxx_rules[rule] > b->rule)
        b->rule = &abi_cxx_rules[rule];
}

// ---- Virtual bases

static uint32_t find_virtual_base(const class_facts *facts, const abi_type *type) {
    for (uint32_t i = 0; i < facts->virtual_base_count; i++)
        if (abi_same_type(facts->virtual_bases[i].type, type))
            return i;
    return NONE;
}

static uint32_t index_of(const class_builder *b, const abi_type *virtual_base) {
    uint32_t index = find_virtual_base(b->facts, virtual_base);
    assert(index < MAX_VIRTUAL_BASES);
    return index;
}

static bool add_virtual_base(class_facts *facts, virtual_base *room, const abi_type *type) {
    if (find_virtual_base(facts, type) != NONE)
        return true;
    if (facts->virtual_base_count == MAX_VIRTUAL_BASES)
        return false;
    room[facts->virtual_base_count++] = (virtual_base){.type = type};
    return true;
}

bool abi_list_virtual_bases(type_node *node, virtual_base *room) {
    class_facts *facts = &node->facts.of_class;
    bool fits = true;
    facts->virtual_bases = room;
    for (uint32_t i = 0; i < node->type.count && is_base(&node->type.members[i]); i++) {
        const abi_member *base = &node->type.members[i];
        const class_facts *inner = class_facts_of(base->type);
        if (base->role == ABI_VIRTUAL_BASE)
            fits &= add_virtual_base(facts, room, base->type);
        for (uint32_t k = 0; k < inner->virtual_base_count; k++)
            fits &= add_virtual_base(facts, room, inner->virtual_bases[k].type);
    }
    return fits;
}

// Walks the inheritance graph from the base that lies at `place`. The first base that has a virtual
// base for its primary one keeps it.
static void claim_primaries(class_builder *b, const abi_type *type, claim place,
                            uint64_t *visited) {
    const abi_type *primary = class_facts_of(type)->virtual_primary;
    claim *own = primary ? &b->claims[index_of(b, primary)] : NULL;
    if (own && !own->is_claimed)
        *own = place;
    for (uint32_t i = 0; i < type->count && is_base(&type->members[i]); i++) {
        const abi_member *base = &type->members[i];
        claim inner = place;
        if (base->role == ABI_VIRTUAL_BASE) {
            inner = (claim){.is_claimed = true, NONE, index_of(b, base->type), 0};
            if (*visited >> inner.holder & 1)
                continue;
            *visited |= (uint64_t)1 << inner.holder;
        } else if (type == b->record.record) {
            inner.member = i;
        } else {
            inner.offset += base->bit_offset / 8;
        }
        claim_primaries(b, base->type, inner, visited);
    }
}

// The first nearly empty virtual base that no base has claimed, or else the first of all.
static uint32_t choose_virtual_primary(const class_builder *b) {
    uint32_t first = NONE;
    for (uint32_t i = 0; i < b->facts->virtual_base_count; i++) {
        if (!class_facts_of(b->bases[i].type)->is_nearly_empty)
            continue;
        if (!b->claims[i].is_claimed)
            return i;
        first = first == NONE ? i : first;
    }
    return first;
}

// ---- No two subobjects of one type may share an offset. Only empty ones could.

typedef bool subobject_test(const class_builder *b, subobject part, const subobject *other);

// Whether the test holds of any direct part of a class.
static bool any_part(const class_builder *b, subobject whole, subobject_test *test,
                     const subobject *other) {
    const class_facts *facts = class_facts_of(whole.type);
    for (uint32_t i = 0; i < whole.type->count; i++) {
        const abi_member *each = &whole.type->members[i];
        if (each->role != ABI_VIRTUAL_BASE &&
            test(b, (subobject){each->type, whole.offset + each->bit_offset / 8, is_base(each)},
                 other))
            return true;
    }
    for (uint32_t i = 0; !whole.is_base && i < facts->virtual_base_count; i++) {
        const virtual_base *each = &facts->virtual_bases[i];
        if (test(b, (subobject){each->type, whole.offset + each->offset, true}, other))
            return true;
    }
    return false;
}

static bool holds(const class_builder *b, subobject whole, const subobject *empty) {
    whole.type = bare(whole.type);
    if (!uses_feature(whole.type, FEATURE_EMPTY_CLASS) || empty->offset < whole.offset ||
        empty->offset >= whole.offset + whole.type->size)
        return false;
    if (is_array(whole.type)) {
        uint64_t within = (empty->offset - whole.offset) % whole.type->element->size;
        return holds(b, (subobject){whole.type->element, empty->offset - within, false}, empty);
    }
    return (whole.offset == empty->offset && abi_same_type(whole.type, empty->type)) ||
           any_part(b, whole, holds, empty);
}

static bool is_taken(const class_builder *b, const subobject *empty) {
    for (uint32_t i = 0; i < b->record.record->count; i++) {
        const abi_member *each = &b->members[i];
        bool is_placed = i == b->primary ? b->has_placed_primary : i < b->placed;
        if (is_placed && each->role != ABI_VIRTUAL_BASE &&
            holds(b, (subobject){each->type, each->bit_offset / 8, is_base(each)}, empty))
            return true;
    }
    for (uint32_t i = 0; i < b->facts->virtual_base_count; i++)
        if (b->claims[i].is_placed &&
            holds(b, (subobject){b->bases[i].type, b->bases[i].offset, true}, empty))
            return true;
    return false;
}

static bool conflicts(const class_builder *b, subobject part, const subobject *unused) {
    part.type = bare(part.type);
    if (!uses_feature(part.type, FEATURE_EMPTY_CLASS) || part.offset >= b->reach)
        return false;
    if (is_record(part.type))
        return (is_empty_class(part.type) && is_taken(b, &part)) ||
               any_part(b, part, conflicts, unused);
    const abi_type *element = part.type->element;
    for (uint64_t at = 0; at < part.type->size && part.offset + at < b->reach; at += element->size)
        if (conflicts(b, (subobject){element, part.offset + at, false}, unused))
            return true;
    return false;
}

// ---- Components: a direct base or a field, by its `member`; or else a virtual base, by `holder`

static bool is_claimed_by(const claim *each, claim component) {
    return each->is_claimed && each->member == component.member && each->holder == component.holder;
}

static bool claimed_bases_conflict(const class_builder *b, claim component, uint64_t offset) {
    for (uint32_t i = 0; i < b->facts->virtual_base_count; i++) {
        uint64_t at = offset + b->claims[i].offset;
        if (is_claimed_by(&b->claims[i], component) &&
            (conflicts(b, (subobject){b->bases[i].type, at, true}, NULL) ||
             claimed_bases_conflict(b, (claim){.member = NONE, .holder = i}, at)))
            return true;
    }
    return false;
}

static void place_claimed_bases(class_builder *b, claim component, uint64_t offset) {
    for (uint32_t i = 0; i < b->facts->virtual_base_count; i++) {
        if (!is_claimed_by(&b->claims[i], component))
            continue;
        b->bases[i].offset = (uint32_t)offset + b->claims[i].offset;
        b->claims[i].is_placed = true;
        place_claimed_bases(b, (claim){.member = NONE, .holder = i}, b->bases[i].offset);
    }
}

// How much of a component the next one must stay clear of. The last one's tail is the class's.
static uint32_t occupied_size(class_builder *b, const abi_member *member) {
    const abi_type *type = bare(member->type);
    b->facts->tail_rule = NULL;
    if (member->role == ABI_FIELD || !is_class(type))
        return member->type->size;
    const class_facts *facts = class_facts_of(type);
    b->facts->tail_rule = facts->tail_rule;
    if (facts->tail_rule)
        apply(b, (cxx_rule)(facts->tail_rule - abi_cxx_rules));
    return is_base(member) ? facts->nvsize : max_u32(facts->nvsize, facts->dsize);
}

// Whether it has members that keep even a POD from being one for the purpose of layout.
static bool has_late_members(const abi_type *type) {
    return facts_of(type)->features & (FEATURE(NO_UNIQUE_ADDRESS) | FEATURE(WIDE_BITFIELD));
}

// The guess for packing is that it passes over what is no POD.
static uint32_t alignment_of(class_builder *b, const abi_member *member) {
    const abi_type *record = b->record.record, *type = member->type;
    bool is_pod = member->role != ABI_BASE && class_facts_of(type)->pod != NOT_POD;
    if ((is_packed(record, member) || record->pack) &&
        (member->role || class_facts_of(type)->pod || has_late_members(type)))
        apply(b, CXX_LAYOUT_PACKED);
    if (is_base(member))
        return within_pack(record, is_class(type) ? class_facts_of(type)->nvalign : type->align);
    if (is_pod || member->packed || bare(type)->packed)
        return gnu_member_align(record, member);
    return within_pack(record, max_u32(type->align, member->aligned));
}

static void grow_to(uint64_t *size, uint64_t least) {
    *size = least > *size ? least : *size;
}

// Steps II-2 and II-3. Returns the offset.
static uint32_t allocate(class_builder *b, const abi_member *member, claim component) {
    record_builder *record = &b->record;
    bool is_empty = is_empty_component(member), is_union = record->record->kind == ABI_UNION;
    uint32_t align = alignment_of(b, member);
    subobject part = {member->type, 0, is_base(member)};
    if (!is_union && (!is_empty || conflicts(b, part, NULL))) {
        part.offset = round_up_wide(round_up_wide(record->next_bit, 8) / 8, align);
        while (conflicts(b, part, NULL) || claimed_bases_conflict(b, component, part.offset))
            part.offset += align;
    }
    place_claimed_bases(b, component, part.offset);
    uint64_t end = part.offset + (is_empty ? member->type->size : occupied_size(b, member));
    if (!is_empty)
        grow_to(&record->next_bit, 8 * end);
    grow_to(&record->end_bit, 8 * end);
    grow_to(&b->reach, part.offset + member->type->size);
    record->align = max_u32(record->align, align);
    if (member->type->layout_rule->basis == ABI_UNSPECIFIED)
        record->unspecified = member->type->layout_rule;
    return (uint32_t)part.offset;
}

// Step II-1b: it is aligned as the largest integer that it could hold.
static void allocate_wide_bitfield(class_builder *b, abi_member *member) {
    static const abi_kind integers[] = {ABI_CHAR, ABI_SHORT, ABI_INT, ABI_LLONG, ABI_INT128};
    record_builder *record = &b->record;
    uint32_t bits = member->width + member->excess_width, align = 1;
    for (size_t i = 0; i < COUNT_OF(integers); i++) {
        size_and_align row = record->data->basic[integers[i]];
        align = row.size && 8 * row.size <= bits ? row.align : align;
    }
    bool holds_int128 = bits >= 128 && record->data->basic[ABI_INT128].size;
    apply(b, holds_int128 && !b->supplement->int128_is_integral ? CXX_LAYOUT_WIDEST_BITFIELD
                                                                : CXX_LAYOUT_WIDE_BITFIELD);
    if (is_packed(record->record, member) || record->record->pack || member->aligned)
        apply(b, CXX_LAYOUT_PACKED);
    uint64_t bit = round_up_wide(record->next_bit, 8 * (uint64_t)align);
    member->bit_offset = (uint32_t)bit;
    record->next_bit = bit + bits;
    grow_to(&record->end_bit, record->next_bit);
    record->align = max_u32(record->align, align);
}

// mingw gives it a whole unit of its type, as in C.
static void allocate_in_unit(class_builder *b, abi_member *member) {
    record_builder *record = &b->record;
    b->units.size = round_up_wide(record->next_bit, 8) / 8;
    b->units.align = record->align;
    abi_add_microsoft_member(&b->units, member);
    record->next_bit = 8 * b->units.size;
    record->align = b->units.align;
    grow_to(&record->end_bit, record->next_bit);
    if (abi_microsoft_record_rule(&b->units)->basis == ABI_UNSPECIFIED)
        record->unspecified = abi_microsoft_record_rule(&b->units);
}

static void allocate_member(class_builder *b, uint32_t index) {
    abi_member *member = &b->members[index];
    uint64_t dsize = b->record.next_bit;
    if (b->record.record->kind == ABI_UNION)
        b->record.next_bit = 0;
    if (member->excess_width)
        allocate_wide_bitfield(b, member);
    else if (member->bitfield && b->record.data->microsoft_bitfields)
        allocate_in_unit(b, member);
    else if (member->bitfield)
        abi_add_member(&b->record, member);
    else
        member->bit_offset = 8 * allocate(b, member, (claim){.member = index, .holder = NONE});
    b->units.unit_size *= member->bitfield; // any other member closes the unit
    grow_to(&b->record.next_bit, dsize);
}

static void allocate_virtual_base(class_builder *b, uint32_t index) {
    abi_member base = {.type = b->bases[index].type, .role = ABI_VIRTUAL_BASE};
    b->bases[index].offset = allocate(b, &base, (claim){.member = NONE, .holder = index});
    b->claims[index].is_placed = true;
}

// ---- The steps

// Step I, and the primary base.
static void start_dynamic(class_builder *b) {
    const abi_type *type = b->record.record;
    apply(b, CXX_LAYOUT_VIRTUAL);
    claim_primaries(b, type, (claim){.is_claimed = true, NONE, NONE, 0}, &(uint64_t){0});
    for (uint32_t i = type->count; i-- > 0;)
        if (b->members[i].role == ABI_BASE && class_facts_of(b->members[i].type)->is_dynamic)
            b->primary = i;
    uint32_t shared = choose_virtual_primary(b);
    if (b->primary != NONE) {
        allocate_member(b, b->primary);
        b->has_placed_primary = true;
    } else if (shared != NONE) {
        b->facts->virtual_primary = b->bases[shared].type;
        b->claims[shared] = (claim){.is_claimed = true, NONE, NONE, 0};
        allocate_virtual_base(b, shared);
    } else {
        size_and_align pointer = b->record.data->basic[ABI_POINTER];
        b->record.next_bit = b->record.end_bit = 8 * (uint64_t)pointer.size;
        b->record.align = type->packed ? 1 : within_pack(type, pointer.align);
    }
    if (type->packed || type->pack)
        apply(b, CXX_LAYOUT_PACKED);
}

static bool has_base_off_zero(const abi_type *type) {
    for (uint32_t i = 0; i < type->count; i++)
        if (type->members[i].role == ABI_BASE &&
            (type->members[i].bit_offset || has_base_off_zero(type->members[i].type)))
            return true;
    return false;
}

// It has a virtual table pointer, and no other data but in virtual bases.
static bool is_nearly_empty(const abi_type *type) {
    for (uint32_t i = 0; i < type->count; i++) {
        const abi_member *each = &type->members[i];
        if (each->role == ABI_VIRTUAL_BASE || (each->bitfield && !each->width))
            continue;
        bool is_nearly = is_base(each) && class_facts_of(each->type)->is_nearly_empty;
        if (each->bit_offset || !(is_nearly || is_empty_component(each)))
            return false;
    }
    return class_facts_of(type)->is_dynamic && !has_base_off_zero(type);
}

static uint32_t bytes_in(uint64_t bits) {
    return (uint32_t)(round_up_wide(bits, 8) / 8);
}

// Step IV. A POD keeps its tail padding to itself.
static uint64_t finalise(class_builder *b) {
    const abi_type *type = b->record.record;
    class_facts *facts = b->facts;
    uint64_t size = round_up_wide(b->record.end_bit, 8) / 8;
    for (uint32_t i = 0; i < type->count; i++) {
        abi_member *each = &b->members[i];
        if (each->role == ABI_OVERLAPPING)
            grow_to(&size, each->bit_offset / 8 + each->type->size);
        else if (each->role == ABI_VIRTUAL_BASE)
            each->bit_offset = 8 * b->bases[index_of(b, each->type)].offset;
    }
    size = round_up_wide(size + (size == 0 && facts->is_empty), b->record.align);
    facts->dsize = bytes_in(b->record.next_bit);
    facts->is_nearly_empty = is_nearly_empty(type);
    if (facts->pod == NOT_POD)
        return size;
    if (facts->nvsize < size && (facts->pod == MAY_BE_POD || has_late_members(type)))
        facts->tail_rule = &abi_cxx_rules[facts->pod == MAY_BE_POD ? CXX_LAYOUT_DOUBTFUL_POD
                                                                   : CXX_LAYOUT_POD_TAIL];
    facts->dsize = facts->nvsize = (uint32_t)size;
    return size;
}

static const abi_rule *rule_of(const class_builder *b) {
    const abi_rule *of_c = abi_record_rule(&b->record);
    return of_c->basis == ABI_UNSPECIFIED ? of_c : b->rule;
}

extent abi_lay_out_class(const abi_types *types, type_node *node, abi_member *members) {
    class_facts *facts = &node->facts.of_class;
    class_builder b = {.record = abi_start_record(types, &node->type),
                       .units = abi_start_microsoft_record(types, &node->type),
                       .supplement = abi_cxx_supplement(abi_types_target(types)),
                       .members = members,
                       .facts = facts,
                       .bases = facts->virtual_bases,
                       .primary = NONE,
                       .rule = &abi_cxx_rules[CXX_LAYOUT_CLASS]};
    if (facts->is_dynamic)
        start_dynamic(&b);
    for (; b.placed < node->type.count; b.placed++) {
        if (b.placed != b.primary && members[b.placed].role != ABI_VIRTUAL_BASE)
            allocate_member(&b, b.placed);
        if (b.record.end_bit > 8 * (uint64_t)MAX_TYPE_SIZE)
            return (extent){.size = UINT64_MAX};
    }
    node->facts.natural_align = b.record.align;
    facts->nvalign = b.record.align = max_u32(b.record.align, node->type.aligned);
    facts->nvsize = bytes_in(b.record.end_bit);
    for (uint32_t i = 0; i < facts->virtual_base_count; i++)
        if (!b.claims[i].is_claimed)
            allocate_virtual_base(&b, i);
    uint64_t size = finalise(&b);
    return (extent){size, b.record.align, rule_of(&b)};
}
