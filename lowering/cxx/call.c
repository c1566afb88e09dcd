// Calls with classes: Itanium C++ ABI, 3.1 "Functions". Most of its rules put one type in the place
// of another, and leave the rest to the target's rules for C.
//
// Arm's supplements are cppabi32 and cppabi64 in https://github.com/ARM-software/abi-aa.
#include "lowering/conventions/families.h"
#include "lowering/cxx/microsoft.h"

// clang-format off
const abi_rule abi_cxx_rules[CXX_RULE_COUNT] = {
    [CXX_LAYOUT_SCALAR] = STATED("cxx.layout.scalar",
        "Itanium C++ ABI: POD Data Types; Member Pointers",
        "a reference is a pointer, a pointer to a data member is as large, and a pointer to a "
        "member function is a struct of a pointer and a ptrdiff_t"),
    [CXX_LAYOUT_CLASS] = STATED("cxx.layout.class", "Itanium C++ ABI: Non-POD Class Types",
        "bases come before fields; an empty one takes no room unless its type is at that offset "
        "already; the tail padding of a base or no_unique_address member that is no POD is reused"),
    [CXX_LAYOUT_POD_TAIL] = STATED("cxx.layout.pod-tail",
        "Itanium C++ ABI: Non-POD Class Types, Finalization",
        "the tail padding of a POD is not reused, even if a no_unique_address member or a wide "
        "bit-field makes it no POD for the purpose of layout"),
    [CXX_LAYOUT_VIRTUAL] = STATED("cxx.layout.virtual", "Itanium C++ ABI: Non-POD Class Types",
        "a dynamic class starts with its primary base or a virtual table pointer, and ends with the "
        "virtual bases that are not the primary base of another"),
    [CXX_LAYOUT_WIDE_BITFIELD] = STATED("cxx.layout.wide-bitfield",
        "Itanium C++ ABI: Non-POD Class Types, Allocation of Members",
        "a bit-field that is wider than its type is aligned as the largest integer that it could "
        "hold, and has its value in its first bits"),
    [CXX_LAYOUT_WIDEST_BITFIELD] = UNSPECIFIED("cxx.layout.widest-bitfield",
        "only AAPCS64 says whether a bit-field that could hold an __int128 is aligned as one"),
    [CXX_LAYOUT_DOUBTFUL_POD] = UNSPECIFIED("cxx.layout.doubtful-pod",
        "the Itanium C++ ABI takes its POD from C++03, and so does not say whether a class with "
        "defaulted or deleted functions keeps its tail padding; some systems take a later POD"),
    [CXX_LAYOUT_PACKED] = UNSPECIFIED("cxx.layout.packed",
        "the Itanium C++ ABI does not say how bases, or members that are no PODs, are packed"),
    [CXX_NON_TRIVIAL] = STATED("cxx.non-trivial", "Itanium C++ ABI: Non-Trivial Parameters",
        "a class with a non-trivial copy constructor, move constructor or destructor, or with all "
        "its copy and move constructors deleted, is passed by the address of the object itself"),
    [CXX_NON_TRIVIAL_RESULT] = STATED("cxx.non-trivial.result",
        "Itanium C++ ABI: Non-trivial Return Values",
        "such a class is constructed at an address that the caller passes as for a large result"),
    [CXX_DESTRUCTION] = STATED("cxx.destruction",
        "Itanium C++ ABI: Non-Trivial Parameters; Clang's Attribute Reference: trivial_abi",
        "the caller destroys each argument and the result, once; but the callee destroys an "
        "argument that trivial_abi lets it take by value"),
    [CXX_TRIVIAL_ABI] = STATED("cxx.trivial-abi", "Clang's Attribute Reference: trivial_abi",
        "a class with trivial_abi is passed as C would pass it, though it has a destructor or a "
        "copy or move constructor"),
    [CXX_THIS] = STATED("cxx.this", "Itanium C++ ABI: this Parameters",
        "`this` is passed as a first parameter, which follows the address of a result"),
    [CXX_EMPTY_RESULT] = STATED("cxx.empty.result", "Itanium C++ ABI: Empty Return Values",
        "an empty class is returned as a struct of one char is"),
    [CXX_ARM_EMPTY] = STATED("cxx.empty.arm",
        "C++ ABI for the Arm Architecture: Summary of differences from the generic C++ ABI",
        "an empty class is passed as an aggregate of one byte is"),
    [CXX_LARGER_EMPTY] = PRACTICE("cxx.empty.larger",
        "an empty class of more than one byte travels as any record of its size does; the Itanium "
        "C++ ABI returns it, and AArch64's passes it, as a struct of one byte"),
    [CXX_PADDED_BASE] = PRACTICE("cxx.homogeneous.padded-base",
        "a class is not homogeneous if a base has tail padding, even where later members fill it; "
        "Arm's standards test homogeneity after layout"),
    [CXX_NULLPTR] = PRACTICE("cxx.nullptr",
        "a nullptr_t is passed as a pointer is; C++ gives it that size, and no ABI says more"),
    [CXX_MINGW_THIS] = PRACTICE("cxx.this.mingw",
        "in mingw's thiscall, the address of a result comes first and takes ecx, and `this` is "
        "stacked"),
    [CXX_BASE_AS_MEMBER] = PRACTICE("cxx.base",
        "the C ABI's rules treat a base as a member at its offset; they speak only of members"),
    [CXX_NON_TRIVIAL_PART] = UNSPECIFIED("cxx.non-trivial.part",
        "a class may be moved trivially though a part of it is not trivial for calls; the Itanium "
        "C++ ABI's definition and the rule of C++ that it is meant to match differ on that"),
    [CXX_WIDE_BITFIELD] = UNSPECIFIED("cxx.wide-bitfield",
        "no C ABI says whether the excess bits of a bit-field count as data when it is passed"),
    [CXX_EMPTY_IN_UNION] = UNSPECIFIED("cxx.empty.union",
        "the C ABI does not say whether an empty class counts as a member of a union"),
    [CXX_EMPTY_ALIGNS] = UNSPECIFIED("cxx.empty.aligns",
        "Arm's standards align an argument as its most aligned member, which an empty base or "
        "no_unique_address member may or may not be"),
    [CXX_EMPTY_IN_MEMORY] = UNSPECIFIED("cxx.empty.memory",
        "the psABI makes an empty struct NO_CLASS, and any object above two eightbytes MEMORY"),
    [CXX_ONLY_MEMBER] = UNSPECIFIED("cxx.only-member",
        "the s390x ABI has no C++, so a base or a member that takes no room may or may not count "
        "when a struct is equivalent to its only member"),
    [CXX_NO_SUPPLEMENT] = UNSPECIFIED("cxx.no-supplement",
        "the model lacks what this target says of trivial classes that C has no struct for"),
};
// clang-format on

// Microsoft's bit-fields are never wider than their type, and its ABI ignores no_unique_address.
#define MICROSOFT .lacks = FEATURE(WIDE_BITFIELD) | FEATURE(NO_UNIQUE_ADDRESS), .is_microsoft = true
#define MINGW .lacks = FEATURE(WIDE_BITFIELD), .has_c_rules = true

// The last row is for the rest.
static const cxx_supplement supplements[] = {
    {NAMES("x86_64-windows"), MICROSOFT},
    {NAMES("i386-windows"), MICROSOFT, .has_thiscall = true},
    {NAMES("aarch64-windows"), MICROSOFT, .returns_aggregates = true},
    {NAMES("x86_64-mingw"), MINGW},
    {NAMES("i386-mingw"), MINGW, .has_thiscall = true},
    {NAMES("aarch64", "aarch64_be"), .has_c_rules = true, .empty_is_byte = true,
     .int128_is_integral = true},
    {NAMES("arm", "arm-soft"), .has_c_rules = true, .empty_is_byte = true,
     .byte_at_any_size = true},
    {NAMES("x86_64", "i386", "riscv*", "s390x*", "loongarch64"), .has_c_rules = true},
    {NAMES("aarch64-apple", "arm64_32*", "wasm*"), .has_later_pod = true},
    {NAMES("*"), .has_c_rules = false},
};

const cxx_supplement *abi_cxx_supplement(const abi_target *target) {
    return ROW_FOR(target, supplements);
}

const abi_rule *abi_destruction_rule(const abi_target *target) {
    return abi_cxx_supplement(target)->is_microsoft ? &abi_microsoft_cxx_rules[MSCXX_DESTRUCTION]
                                                    : &abi_cxx_rules[CXX_DESTRUCTION];
}

// The type as which the target's rules place the value, and the rule that says so.
typedef struct {
    const abi_type *type;
    const abi_rule *rule;
} substitute;

static substitute substitute_for(const call *call, const abi_type *type, bool is_result) {
    const cxx_supplement *supplement = abi_cxx_supplement(call->target);
    const class_stand_ins *stand_ins = class_facts_of(type)->stand_ins;
    if (!abi_is_trivial_for_calls(type))
        return is_result
                   ? (substitute){stand_ins->in_memory, &abi_cxx_rules[CXX_NON_TRIVIAL_RESULT]}
                   : (substitute){abi_basic(call->types, ABI_POINTER),
                                  &abi_cxx_rules[CXX_NON_TRIVIAL]};
    bool is_byte =
        is_empty_class(type) && (is_result ? supplement->has_c_rules : supplement->empty_is_byte);
    if (is_byte && type->size > 1 && !call->strict && (is_result || !supplement->byte_at_any_size))
        return (substitute){type, &abi_cxx_rules[CXX_LARGER_EMPTY]};
    if (is_byte)
        return (substitute){stand_ins->byte,
                            &abi_cxx_rules[is_result ? CXX_EMPTY_RESULT : CXX_ARM_EMPTY]};
    return (substitute){type, type->cxx_scalar == ABI_THIS ? &abi_cxx_rules[CXX_THIS] : NULL};
}

static bool is_in_register(const abi_value *value) {
    return !value->by_reference && value->piece_count && value->pieces->reg;
}

// Whether a part that takes no room asks for an even pair of registers.
static bool is_aligned_by_empty_part(const call *call, const abi_type *type) {
    uint32_t pair = 2 * call->target->data.basic[ABI_POINTER].size;
    for (uint32_t i = 0; is_record(type) && i < type->count; i++)
        if (is_empty_component(&type->members[i]) &&
            max_u32(type->members[i].type->align, type->members[i].aligned) >= pair)
            return true;
    return false;
}

static bool holds_nullptr(const abi_type *type) {
    for (uint32_t i = 0; is_class(type) && i < type->count; i++)
        if (holds_nullptr(type->members[i].type))
            return true;
    return type->cxx_scalar == ABI_NULLPTR || (type->element && holds_nullptr(type->element));
}

// For a trivial class, which the target's rules for C have placed.
static void cite_class(const call *call, abi_value *value) {
    enum { LARGEST_IN_REGISTERS = 16 };
    const abi_type *type = value->type;
    if (class_facts_of(type)->is_relocated)
        cite(value, &abi_cxx_rules[CXX_TRIVIAL_ABI]);
    if (holds_nullptr(type) && is_in_register(value))
        cite(value, &abi_cxx_rules[CXX_NULLPTR]);
    feature_set beyond_c =
        FEATURE(BASE) | FEATURE(EMPTY_CLASS) | FEATURE(NO_UNIQUE_ADDRESS) | FEATURE(WIDE_BITFIELD);
    if (class_facts_of(type)->has_non_trivial_part)
        cite(value, &abi_cxx_rules[CXX_NON_TRIVIAL_PART]);
    else if (!abi_cxx_supplement(call->target)->has_c_rules && facts_of(type)->features & beyond_c)
        cite(value, &abi_cxx_rules[CXX_NO_SUPPLEMENT]);
    else if (uses_feature(type, FEATURE_WIDE_BITFIELD) && type->size <= LARGEST_IN_REGISTERS)
        cite(value, &abi_cxx_rules[CXX_WIDE_BITFIELD]);
    else if (abi_cxx_supplement(call->target)->empty_is_byte && !value->by_reference &&
             is_aligned_by_empty_part(call, bare(type)))
        cite(value, &abi_cxx_rules[CXX_EMPTY_ALIGNS]);
    else if (uses_feature(type, FEATURE_BASE) && is_in_register(value) && !is_empty_class(type))
        cite(value, &abi_cxx_rules[CXX_BASE_AS_MEMBER]);
}

// What the target said of the stand-in for a non-trivial result does not hold of the class.
static void restore(const call *call, abi_value *value, const abi_type *type, bool is_result) {
    value->type = type;
    value->callee_destroys = !is_result && class_facts_of(type)->is_relocated;
    if (abi_is_trivial_for_calls(type)) {
        cite_class(call, value);
        return;
    }
    value->by_reference = value->keeps_address = true;
    if (is_result) {
        value->rule_count = 1;
        value->unspecified = NULL;
    }
}

static void lower_by_itanium(call *call) {
    abi_placement *placement = call->placement;
    const abi_type *own[MAX_ARGS + 1];
    uint32_t count = placement->arg_count;
    assert(count <= MAX_ARGS);
    for (uint32_t i = 0; i <= count; i++) {
        abi_value *value = i ? &placement->args[i - 1] : &placement->result;
        substitute passed = substitute_for(call, value->type, i == 0);
        own[i] = value->type;
        value->type = passed.type;
        if (passed.rule)
            cite(value, passed.rule);
    }
    call->target->lower(call);
    for (uint32_t i = 0; i <= count; i++)
        restore(call, i ? &placement->args[i - 1] : &placement->result, own[i], i == 0);
}

void abi_lower_with_classes(call *call) {
    if (abi_cxx_supplement(call->target)->is_microsoft)
        abi_lower_with_microsoft_classes(call);
    else
        lower_by_itanium(call);
}
