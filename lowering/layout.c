// After each target's specification, which its ABI file names, and the manual of gcc 10.5.
// https://gcc.gnu.org/onlinedocs/gcc-10.5.0/gcc/Common-Type-Attributes.html
#include "lowering/layout.h"

#include "lowering/cxx/microsoft.h"
#include "lowering/layout_microsoft.h"

// clang-format off
const abi_rule abi_layout_rules[LAYOUT_RULE_COUNT] = {
    [LAYOUT_SCALAR] = STATED("layout.scalar",
        "x86, s390x, Power and LoongArch: Fundamental Types; Arm: Arithmetic Types; RISC-V: C/C++ Type Sizes and "
        "Alignments; WebAssembly: Data Representation",
        "a scalar has the size, alignment and sign in the target's table"),
    [LAYOUT_ENUM] = STATED("layout.enum",
        "x86 and s390x: Fundamental Types; Arm: Enumerated Types; WebAssembly: Data Representation",
        "an enum that is not packed is as wide as int, unless its values need more (GNU C, where "
        "the specification is silent)"),
    [LAYOUT_BITINT] = STATED("layout.bitint",
        "x86-64: Fundamental Types of N-bit Integers; s390x: Bit-Precise Integers; Arm: Arithmetic "
        "Types; RISC-V: C/C++ Type Sizes and Alignments; WebAssembly: Data Representation",
        "a _BitInt is laid out as the smallest integer, or run of chunks, that holds it; on "
        "RISC-V, s390x and 32-bit Arm its spare bits are its extension"),
    [LAYOUT_VECTOR] = STATED("layout.vector", "x86 and Power: Fundamental Types; AAPCS64: Short Vectors",
        "a machine vector is aligned to its size"),
    [LAYOUT_RECORD] = STATED("layout.record",
        "x86-64, s390x, Power and WebAssembly: Aggregates and Unions; i386: Structures and Unions; Arm: "
        "Composite Types; RISC-V: C/C++ Type Sizes and Alignments",
        "each member takes the next offset that suits its alignment, and the whole is padded to "
        "its most aligned member"),
    [LAYOUT_BITFIELD] = STATED("layout.bitfield", "Bit-Fields",
        "a bit-field takes the next free bits that lie within one aligned unit of its type; a "
        "zero-width one closes the unit"),
    [LAYOUT_ALIGNED] = STATED("layout.aligned", "GCC manual: Common Type Attributes",
        "aligned(N) raises the alignment of a record or member, and sets that of a typedef (GNU "
        "C)"),
    [LAYOUT_PACKED] = STATED("layout.packed",
        "GCC manual: Common Type Attributes; Structure-Layout Pragmas",
        "packed lowers the alignment of members to 1, and #pragma pack(N) to N (GNU C)"),
    [LAYOUT_ODD_VECTOR] = UNSPECIFIED("layout.odd-vector", "the specification has no such vector"),
    [LAYOUT_ATOMIC] = UNSPECIFIED("layout.atomic",
        "the specification gives no size or alignment for _Atomic types"),
    [LAYOUT_ADJUSTED_BITFIELD] = UNSPECIFIED("layout.adjusted-bitfield",
        "the specification has no packed or realigned bit-fields"),
};

const abi_rule abi_rule_attribute = UNSPECIFIED("attribute.unknown",
    "it has an attribute or a type that the model does not know");
// clang-format on

static bool is_signed_kind(const data_model *data, abi_kind kind) {
    return kind == ABI_SCHAR || kind == ABI_SHORT || kind == ABI_INT || kind == ABI_LONG ||
           kind == ABI_LLONG || kind == ABI_INT128 || (kind == ABI_CHAR && data->char_is_signed);
}

static extent lay_out_basic(const data_model *data, type_node *node) {
    abi_kind kind = node->type.kind;
    size_and_align row = data->basic[is_special(&node->type) ? ABI_POINTER : kind];
    node->facts.bits = kind == ABI_LDOUBLE ? data->long_double_bits : 8 * row.size;
    node->facts.is_signed = is_signed_kind(data, kind);
    return (extent){row.size, row.align, &abi_layout_rules[LAYOUT_SCALAR]};
}

static const abi_kind integer_ladder[][2] = {{ABI_UCHAR, ABI_SCHAR},
                                             {ABI_USHORT, ABI_SHORT},
                                             {ABI_UINT, ABI_INT},
                                             {ABI_ULONG, ABI_LONG},
                                             {ABI_ULLONG, ABI_LLONG}};

static const abi_type *smallest_integer(const abi_types *types, uint32_t bits, bool is_signed) {
    for (size_t i = 0; i < COUNT_OF(integer_ladder); i++) {
        const abi_type *type = abi_basic(types, integer_ladder[i][is_signed]);
        if (8 * type->size >= bits)
            return type;
    }
    return NULL;
}

static uint32_t bit_length(uint64_t value) {
    uint32_t bits = 0;
    for (; value; value >>= 1)
        bits++;
    return bits;
}

static extent lay_out_enum(const abi_types *types, type_node *node) {
    abi_type *type = &node->type;
    bool is_signed = type->least < 0;
    uint64_t magnitude = type->greatest | (is_signed ? ~(uint64_t)type->least : 0);
    uint32_t bits = max_u32(bit_length(magnitude) + is_signed,
                            type->packed ? 1 : 8 * abi_basic(types, ABI_INT)->size);
    type->element = smallest_integer(types, bits, is_signed);
    node->facts.bits = 8 * type->element->size;
    node->facts.is_signed = is_signed;
    return (extent){type->element->size, type->element->align, &abi_layout_rules[LAYOUT_ENUM]};
}

static extent lay_out_bitint(const abi_types *types, type_node *node) {
    const abi_rule *rule = &abi_layout_rules[LAYOUT_BITINT];
    node->facts.bits = node->type.count;
    node->facts.is_signed = node->type.kind == ABI_BITINT;
    const abi_type *container = smallest_integer(types, node->type.count, false);
    if (container)
        return (extent){container->size, container->align, rule};
    uint64_t chunk = abi_types_target(types)->data.bitint_chunk;
    return (extent){(node->type.count + 8 * chunk - 1) / (8 * chunk) * chunk, (uint32_t)chunk,
                    rule};
}

static extent lay_out_vector(const abi_types *types, abi_type *vector) {
    uint64_t size = (uint64_t)vector->element->size * vector->count;
    if (size > MAX_TYPE_ALIGN)
        return (extent){.size = UINT64_MAX};
    vector->size = (uint32_t)size;
    vector_layout layout =
        abi_types_target(types)->data.lay_out_vector(vector, abi_types_strict(types));
    return (extent){size, layout.align, layout.rule};
}

// A scalar is aligned to its size already. For the rest, guess the alignment that would let one
// instruction access it.
static extent lay_out_atomic(const abi_type *element) {
    bool lock_free = is_power_of_two(element->size) && element->size <= LARGEST_LOCK_FREE_SIZE;
    return (extent){element->size, max_u32(element->align, lock_free ? element->size : 1),
                    &abi_layout_rules[LAYOUT_ATOMIC]};
}

// ---- Records

static uint64_t align_bits(uint64_t bit, uint32_t align) {
    return round_up_wide(bit, 8 * (uint64_t)align);
}

static void apply(record_builder *builder, layout_rule rule) {
    if (rule > builder->rule)
        builder->rule = rule;
}

static uint64_t place_member(record_builder *builder, const abi_member *member) {
    uint32_t align = gnu_member_align(builder->record, member);
    if (member->aligned)
        apply(builder, LAYOUT_ALIGNED);
    if (is_packed(builder->record, member) || builder->record->pack)
        apply(builder, LAYOUT_PACKED);
    builder->align = max_u32(builder->align, align);
    return align_bits(builder->next_bit, align);
}

static uint32_t bitfield_align(const record_builder *builder, const abi_member *member,
                               uint32_t type_align) {
    if (member->width == 0)
        return max_u32(type_align, member->aligned);
    bool packed = is_packed(builder->record, member) && !builder->record->pack;
    return within_pack(builder->record, max_u32(packed ? 1 : type_align, member->aligned));
}

// A bit-field may not cross the end of a unit of its type, unless it is packed.
static uint64_t place_bitfield(record_builder *builder, const abi_member *member) {
    const abi_type *type = member->type;
    bitfield_layout layout = {
        .type_align = type->align,
        .may_cross = is_packed(builder->record, member) || builder->record->pack,
        .aligns_record = !member->unnamed || builder->data->unnamed_bitfields_align};
    bool adjusted = layout.may_cross || member->aligned || type->kind == ABI_REALIGNED;
    apply(builder, adjusted ? LAYOUT_ADJUSTED_BITFIELD : LAYOUT_BITFIELD);
    if (builder->data->amend_bitfield)
        builder->data->amend_bitfield(&layout, member, builder->strict);
    if (layout.rule)
        builder->amended = layout.rule;
    uint32_t align = bitfield_align(builder, member, layout.type_align);
    if (layout.aligns_record)
        builder->align = max_u32(builder->align, align);
    if (member->width == 0)
        return align_bits(builder->next_bit, align);

    uint64_t bit = builder->next_bit;
    if (member->aligned)
        bit = align_bits(bit, within_pack(builder->record, member->aligned));
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): every alignment is at least 1
    bool crosses = bit % (8 * (uint64_t)type->align) + member->width > 8 * (uint64_t)type->size;
    return crosses && !layout.may_cross ? align_bits(bit, type->align) : bit;
}

void abi_add_member(record_builder *builder, abi_member *member) {
    if (builder->record->kind == ABI_UNION)
        builder->next_bit = 0;
    uint64_t bit =
        member->bitfield ? place_bitfield(builder, member) : place_member(builder, member);
    member->bit_offset = (uint32_t)bit;
    builder->next_bit = bit + (member->bitfield ? member->width : 8 * (uint64_t)member->type->size);
    if (builder->next_bit > builder->end_bit)
        builder->end_bit = builder->next_bit;
    if (member->type->layout_rule->basis == ABI_UNSPECIFIED)
        builder->unspecified = member->type->layout_rule;
}

const abi_rule *abi_record_rule(const record_builder *builder) {
    const abi_rule *common = &abi_layout_rules[builder->rule];
    if (builder->unspecified)
        return builder->unspecified;
    return builder->amended && common->basis != ABI_UNSPECIFIED ? builder->amended : common;
}

record_builder abi_start_record(const abi_types *types, const abi_type *record) {
    return (record_builder){.data = &abi_types_target(types)->data,
                            .record = record,
                            .strict = abi_types_strict(types),
                            .align = 1,
                            .rule = LAYOUT_RECORD};
}

static extent lay_out_record(const abi_types *types, type_node *node, abi_member *members) {
    record_builder builder = abi_start_record(types, &node->type);
    for (uint32_t i = 0; i < node->type.count; i++)
        abi_add_member(&builder, &members[i]);
    if (node->type.aligned)
        apply(&builder, LAYOUT_ALIGNED);
    node->facts.natural_align = builder.align;
    uint32_t align = max_u32(builder.align, node->type.aligned);
    return (extent){align_bits(builder.end_bit, align) / 8, align, abi_record_rule(&builder)};
}

// ---- Any type

// The alignment shows in the address of a copy. AAPCS64 gives it in "Fundamental Data Types", and
// the RISC-V psABI in "Vector type sizes and alignments".
static uint32_t scalable_align(const abi_type *type) {
    enum { SVE_PREDICATE = 2, SVE_VECTOR = 16 };
    if (type->kind == ABI_RVV_VECTOR)
        return type->element->size;
    return type->element->kind == ABI_BOOL ? SVE_PREDICATE : SVE_VECTOR;
}

// A mask has one bit for each lane.
static extent lay_out_scalable(const abi_type *type) {
    uint32_t lane_bits = type->element->kind == ABI_BOOL ? 1 : 8 * type->element->size;
    uint32_t bits = type->count * type->lanes * lane_bits * type->vector_length / SHORT_VECTORS;
    return (extent){round_up(bits, 8) / 8, scalable_align(type), &abi_layout_rules[LAYOUT_SCALAR]};
}

static extent lay_out_derived(const abi_types *types, abi_type *type) {
    const abi_type *element = type->element;
    switch (type->kind) {
    case ABI_VECTOR:
        return lay_out_vector(types, type);
    case ABI_SVE_VECTOR:
    case ABI_RVV_VECTOR:
        return lay_out_scalable(type);
    case ABI_ATOMIC:
        return lay_out_atomic(element);
    case ABI_COMPLEX:
        return (extent){2 * (uint64_t)element->size, element->align, element->layout_rule};
    case ABI_REALIGNED:
        return (extent){element->size, type->aligned ? type->aligned : element->align,
                        element->layout_rule->basis == ABI_UNSPECIFIED
                            ? element->layout_rule
                            : &abi_layout_rules[LAYOUT_ALIGNED]};
    default:
        return (extent){(uint64_t)element->size * type->count, element->align,
                        element->layout_rule};
    }
}

static extent measure_by_system_v(const abi_types *types, type_node *node, abi_member *members) {
    const data_model *data = &abi_types_target(types)->data;
    if (is_basic(&node->type))
        return lay_out_basic(data, node);
    if (is_record(&node->type))
        return lay_out_record(types, node, members);
    if (is_bitint(&node->type))
        return lay_out_bitint(types, node);
    if (node->type.kind == ABI_ENUM)
        return lay_out_enum(types, node);
    return lay_out_derived(types, &node->type);
}

static bool has_bitfield(const abi_type *record) {
    for (uint32_t i = 0; i < record->count; i++)
        if (record->members[i].bitfield)
            return true;
    return false;
}

static extent measure(const abi_types *types, type_node *node, abi_member *members) {
    const data_model *data = &abi_types_target(types)->data;
    if (is_class(&node->type))
        return data->microsoft_records ? abi_lay_out_microsoft_class(types, node, members)
                                       : abi_lay_out_class(types, node, members);
    if (node->type.cxx_scalar)
        return (extent){node->type.element->size, node->type.element->align,
                        data->microsoft_records && is_member_pointer(&node->type)
                            ? &abi_microsoft_cxx_rules[MSCXX_LAYOUT_MEMBER_POINTER]
                            : &abi_cxx_rules[CXX_LAYOUT_SCALAR]};
    if (is_record(&node->type) &&
        (data->microsoft_records || (data->microsoft_bitfields && has_bitfield(&node->type))))
        return abi_lay_out_microsoft_record(types, node, members);
    extent common = measure_by_system_v(types, node, members);
    return data->microsoft_records ? abi_amend_for_microsoft(types, node, common) : common;
}

bool abi_lay_out(const abi_types *types, type_node *node, abi_member *members) {
    extent found = measure(types, node, members);
    if (found.size > MAX_TYPE_SIZE)
        return false;
    node->type.size = (uint32_t)found.size;
    node->type.align = found.align;
    node->type.layout_rule = found.rule;
    const data_model *data = &abi_types_target(types)->data;
    if (data->amend_layout && !is_basic(&node->type))
        data->amend_layout(&node->type);
    if (uses_feature(&node->type, FEATURE_ATTRIBUTE))
        node->type.layout_rule = &abi_rule_attribute;
    if (!is_record(&node->type))
        node->facts.natural_align = node->type.align;
    return true;
}

bool abi_packs_member(const abi_type *type, uint32_t align, bool bitfield) {
    for (uint32_t i = 0; is_record(type) && i < type->count; i++) {
        const abi_member *member = &type->members[i];
        if (member->bitfield == bitfield && member->type->align >= align &&
            (is_packed(type, member) || type->pack))
            return true;
    }
    return false;
}
