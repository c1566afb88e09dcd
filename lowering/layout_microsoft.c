// Written from Microsoft's pages "x64 ABI conventions", "pack pragma", "C bit fields" and those
// that the rules cite, as dated 2016. aligned(N) stands for __declspec(align(N)).
// https://github.com/MicrosoftDocs/cpp-docs, in docs/c-language and docs/cpp
#include "lowering/layout_microsoft.h"

// clang-format off
const abi_rule abi_microsoft_layout_rules[MICROSOFT_RULE_COUNT] = {
    [MICROSOFT_ENUM] = STATED("layout.microsoft.enum", "Microsoft: C Enumeration Declarations",
        "an enum is an int"),
    [MICROSOFT_ODD_ENUM] = UNSPECIFIED("layout.microsoft.odd-enum",
        "Microsoft's C has no enum that is packed or needs over 32 bits"),
    [MICROSOFT_BITINT] = UNSPECIFIED("layout.microsoft.bitint", "Microsoft's C has no _BitInt"),
    [MICROSOFT_RECORD] = STATED("layout.microsoft.record",
        "Microsoft: Padding and Alignment of Structure Members",
        "each member takes the next offset that suits its alignment, and the whole is padded to "
        "its most aligned member"),
    [MICROSOFT_BITFIELD] = STATED("layout.microsoft.bitfield",
        "Microsoft: Padding and Alignment of Structure Members",
        "a bit-field takes a whole unit of its type, which the next one shares if its type has the "
        "same size and it fits"),
    [MICROSOFT_ALIGNED] = STATED("layout.microsoft.aligned", "Microsoft: align (C++), Remarks",
        "a declared alignment raises that of a record or member"),
    [MICROSOFT_PACKED] = STATED("layout.microsoft.packed",
        "Microsoft: align (C++), How align Works with Data Packing",
        "packing lowers the alignment of members, but not below a declared one"),
    [MICROSOFT_LONE_ZERO_WIDTH] = PRACTICE("layout.microsoft.lone-zero-width",
        "a zero-width bit-field is ignored unless it closes a unit; Microsoft has it align the "
        "next member"),
    [MICROSOFT_UNION_BITFIELD] = UNSPECIFIED("layout.microsoft.union-bitfield",
        "Microsoft describes bit-fields only in structs"),
    [MICROSOFT_ADJUSTED_BITFIELD] = UNSPECIFIED("layout.microsoft.adjusted-bitfield",
        "Microsoft describes no bit-field with an attribute, or of a type above 64 bits"),
    [MICROSOFT_GNU_ALIGNMENT] = UNSPECIFIED("layout.microsoft.gnu-alignment",
        "GNU C would lower this alignment, which nothing in Microsoft's C can do"),
    [MICROSOFT_EMPTY] = UNSPECIFIED("layout.microsoft.empty",
        "Microsoft's C has no record without contents"),
};
// clang-format on

enum { EMPTY_SIZE = 4, DEFAULT_PACK = 16 };

static const abi_rule *const rules = abi_microsoft_layout_rules;

// ---- Declared alignment, which no packing lowers

// The greatest N of any aligned(N) on or within the type, those of bit-fields aside.
static uint32_t declared_align(const abi_type *type) {
    uint32_t align = type->aligned;
    if (type->kind == ABI_REALIGNED || is_array(type))
        return max_u32(align, declared_align(type->element));
    for (uint32_t i = 0; is_record(type) && i < type->count; i++) {
        const abi_member *member = &type->members[i];
        if (!member->bitfield)
            align = max_u32(align, max_u32(member->aligned, declared_align(member->type)));
    }
    return align;
}

// A guess that goes further: a type with an aligned(N) of its own keeps all of its alignment, even
// if N is less, and of several typedefs only the outermost counts.
uint32_t abi_microsoft_kept_align(const abi_type *type) {
    uint32_t align = 0;
    for (; type->kind == ABI_REALIGNED || is_array(type); type = type->element)
        if (!align)
            align = type->aligned;
    if (!align && type->aligned)
        align = type->align;
    return is_record(type) ? max_u32(align, abi_microsoft_kept_by_members(type)) : align;
}

uint32_t abi_microsoft_kept_by_members(const abi_type *record) {
    uint32_t align = record->aligned;
    for (uint32_t i = 0; i < record->count; i++) {
        const abi_member *member = &record->members[i];
        if (!member->bitfield)
            align =
                max_u32(align, max_u32(member->aligned, abi_microsoft_kept_align(member->type)));
    }
    return align;
}

// ---- Records

static void apply(microsoft_builder *builder, microsoft_rule rule) {
    if (rule > builder->rule)
        builder->rule = rule;
}

static uint32_t member_align(microsoft_builder *builder, const abi_member *member) {
    if (builder->gnu)
        return gnu_member_align(builder->record, member);
    bool packed = is_packed(builder->record, member);
    uint32_t pack = packed ? 1 : builder->record->pack;
    uint32_t align = max_u32(without_typedefs(member->type)->align, member->aligned);
    if (member->aligned)
        apply(builder, MICROSOFT_ALIGNED);
    if (!pack)
        return max_u32(align, member->type->align);

    apply(builder, MICROSOFT_PACKED);
    uint32_t lowered = max_u32(min_u32(align, pack), member->aligned);
    uint32_t stated = packed ? lowered : max_u32(lowered, declared_align(member->type));
    uint32_t guess =
        max_u32(pack < DEFAULT_PACK ? lowered : align, abi_microsoft_kept_align(member->type));
    if (guess != stated)
        apply(builder, MICROSOFT_GNU_ALIGNMENT);
    return guess;
}

// Returns the first bit of the room.
static uint64_t take_room(microsoft_builder *builder, uint32_t size, uint32_t align) {
    uint64_t offset = builder->record->kind == ABI_UNION ? 0 : round_up_wide(builder->size, align);
    if (offset + size > builder->size)
        builder->size = offset + size;
    builder->align = max_u32(builder->align, align);
    builder->unit_size = 0;
    return 8 * offset;
}

// The guess is that it gives the union its size, but not its alignment.
static uint64_t place_union_bitfield(microsoft_builder *builder, const abi_member *member) {
    apply(builder, MICROSOFT_UNION_BITFIELD);
    take_room(builder, member->width || builder->unit_size ? member->type->size : 0, 1);
    builder->unit_size = member->width ? member->type->size : 0;
    return 0;
}

// By the letter, a zero-width bit-field aligns the next member whatever came before.
static uint64_t place_zero_width(microsoft_builder *builder, uint32_t align) {
    if (builder->unit_size || builder->strict)
        return take_room(builder, 0, align);
    if (align > builder->align || round_up_wide(builder->size, align) != builder->size)
        apply(builder, MICROSOFT_LONE_ZERO_WIDTH);
    return 8 * builder->size;
}

static uint64_t place_bitfield(microsoft_builder *builder, const abi_member *member) {
    const abi_type *type = member->type;
    bool adjusted =
        is_packed(builder->record, member) || member->aligned || type->kind == ABI_REALIGNED;
    apply(builder, adjusted || type->size > 8 ? MICROSOFT_ADJUSTED_BITFIELD : MICROSOFT_BITFIELD);
    if (builder->record->kind == ABI_UNION)
        return place_union_bitfield(builder, member);
    uint32_t align = member_align(builder, member);
    if (member->width == 0)
        return place_zero_width(builder, align);
    if (builder->unit_size != type->size || member->width > builder->free_bits) {
        take_room(builder, type->size, align);
        builder->unit_size = type->size;
        builder->free_bits = 8 * type->size;
    }
    uint64_t bit = 8 * builder->size - builder->free_bits;
    builder->free_bits -= member->width;
    return bit;
}

void abi_add_microsoft_member(microsoft_builder *builder, abi_member *member) {
    uint64_t bit = member->bitfield
                       ? place_bitfield(builder, member)
                       : take_room(builder, member->type->size, member_align(builder, member));
    member->bit_offset = (uint32_t)bit;
    if (member->type->layout_rule->basis == ABI_UNSPECIFIED)
        builder->unspecified = member->type->layout_rule;
}

microsoft_builder abi_start_microsoft_record(const abi_types *types, const abi_type *record) {
    return (microsoft_builder){.record = record,
                               .strict = abi_types_strict(types),
                               .gnu = !abi_types_target(types)->data.microsoft_records,
                               .align = 1,
                               .rule = MICROSOFT_RECORD};
}

const abi_rule *abi_microsoft_record_rule(const microsoft_builder *builder) {
    return builder->unspecified ? builder->unspecified : &rules[builder->rule];
}

extent abi_lay_out_microsoft_record(const abi_types *types, type_node *node, abi_member *members) {
    const abi_type *record = &node->type;
    microsoft_builder builder = abi_start_microsoft_record(types, record);
    for (uint32_t i = 0; i < record->count; i++)
        abi_add_microsoft_member(&builder, &members[i]);
    if (!builder.gnu)
        node->facts.of_class.nvsize = (uint32_t)round_up_wide(
            builder.size, record->packed ? 1 : within_pack(record, builder.align));
    if (record->aligned && !builder.gnu)
        apply(&builder, MICROSOFT_ALIGNED);
    node->facts.natural_align = builder.align;
    uint32_t align = max_u32(builder.align, record->aligned);
    if (builder.size == 0 && !builder.gnu)
        return (extent){abi_microsoft_kept_by_members(record) >= EMPTY_SIZE ? align : EMPTY_SIZE,
                        align, &rules[MICROSOFT_EMPTY]};
    return (extent){round_up_wide(builder.size, align), align, abi_microsoft_record_rule(&builder)};
}

// ---- Other types

static extent lay_out_enum(const abi_types *types, type_node *node, extent common) {
    const abi_type *integer = abi_basic(types, ABI_INT);
    bool odd = node->type.packed || common.size > integer->size;
    node->type.element = integer;
    node->facts.bits = 8 * integer->size;
    node->facts.is_signed = true;
    return (extent){integer->size, integer->align,
                    &rules[odd ? MICROSOFT_ODD_ENUM : MICROSOFT_ENUM]};
}

extent abi_amend_for_microsoft(const abi_types *types, type_node *node, extent common) {
    const abi_type *type = &node->type;
    if (type->kind == ABI_ENUM)
        return lay_out_enum(types, node, common);
    if (type->kind == ABI_ATOMIC && common.size <= LARGEST_LOCK_FREE_SIZE) // a guess
        common.size = common.align = padded_atomic_size(common.size);
    if (is_bitint(type))
        common.rule = &rules[MICROSOFT_BITINT];
    if (type->kind == ABI_REALIGNED && type->aligned < type->element->align)
        return (extent){common.size, type->element->align, &rules[MICROSOFT_GNU_ALIGNMENT]};
    return common;
}
