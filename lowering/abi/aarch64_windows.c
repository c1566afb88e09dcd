// Windows on Arm: AAPCS64 with Microsoft's "Overview of ARM64 ABI conventions", dated 2019-03-27.
// https://github.com/MicrosoftDocs/cpp-docs/blob/main/docs/build/arm64-windows-abi-conventions.md
// That page's glossary gives a homogeneous aggregate two to four members, but its rules, like the
// standard that they quote, allow one. The frame is AAPCS64's, but a variadic call is one block:
//
//          | arguments from byte 64 on |
//     sp ->+---------------------------+
//          : bytes 0 to 63, in x0-x7   :
#include "lowering/cxx/class.h"
#include "lowering/shared/aapcs64.h"
#include "lowering/shared/homogeneous.h"

// clang-format off
enum {
    VARIADIC, VARIADIC_SPLIT, VARIADIC_ALIGN, PRESERVED, EVEN_REGISTER, DECLARED_ALIGN,
    HALF_AGGREGATE, EMPTY_IN_UNION,
};

static const abi_rule rules[] = {
    [VARIADIC] = STATED("windows-arm64.variadic", "Addendum: Variadic functions",
        "a variadic function takes no argument in SIMD registers: all are stacked, and the first "
        "64 bytes are loaded into x0-x7"),
    [VARIADIC_SPLIT] = STATED("windows-arm64.variadic.split", "Addendum: Variadic functions",
        "an argument of a variadic function that crosses byte 64 is split between x7 and the "
        "stack"),
    [VARIADIC_ALIGN] = STATED("windows-arm64.variadic.align", "Addendum: Variadic functions",
        "an argument of a variadic function that is aligned to 16 starts at an even register or "
        "slot"),
    [PRESERVED] = STATED("windows-arm64.preserved",
        "Integer registers; Floating-point/SIMD registers",
        "x18 is reserved; sp, x19-x29 and the low halves of v8-v15 survive a call, and nothing "
        "else does"),
    [EVEN_REGISTER] = STATED("windows-arm64.even-register", "Parameter passing",
        "a composite that an attribute aligns to 16 also starts at an even register (C.8)"),
    [DECLARED_ALIGN] = PRACTICE("windows-arm64.declared-align",
        "an attribute on a composite as a whole aligns its stacked or variadic slot, unless it is "
        "passed as homogeneous; Microsoft takes the natural alignment"),
    [HALF_AGGREGATE] = PRACTICE("windows-arm64.half-aggregate",
        "an aggregate of 16-bit floats is homogeneous, as in AAPCS64; Microsoft's C has no such "
        "floats, and names only float and double"),
    [EMPTY_IN_UNION] = UNSPECIFIED("windows-arm64.empty-in-union",
        "Microsoft's C has no record without contents, so one that overlays another member may or "
        "may not count when testing homogeneity"),
};
// clang-format on

enum { REGISTER_BYTES = AAPCS64_ARG_REGISTERS * AAPCS64_SLOT };

static uint32_t argument_align(const call *call, abi_value *value, bool matters) {
    const abi_type *type = bare(value->type);
    bool is_raised = type->align >= 16 && facts_of(type)->natural_align < 16;
    bool is_homogeneous = !call->signature->variadic && abi_homogeneity(type).size;
    bool is_for_register = !call->signature->variadic && call->next_general < AAPCS64_ARG_REGISTERS;
    if (!is_raised || is_homogeneous || value->by_reference || (call->strict && !is_for_register))
        return abi_aapcs64_natural_align(call, value, matters);
    if (matters)
        cite(value, &rules[is_for_register ? EVEN_REGISTER : DECLARED_ALIGN]);
    return 16;
}

// `next_general` counts the slots of the imaginary stack, also beyond the registers.
static void pass_to_variadic(call *call, abi_value *value) {
    const abi_type *type = bare(value->type);
    if (!is_real(type) && !is_short_vector(type))
        abi_aapcs64_classify_general(value);
    cite(value, &rules[VARIADIC]);
    if (call->next_general % 2 && argument_align(call, value, true) == 16) {
        cite(value, &rules[VARIADIC_ALIGN]);
        call->next_general++;
    }
    uint32_t size = passed_size(call, value), offset = 0;
    for (; offset < size && call->next_general < AAPCS64_ARG_REGISTERS; offset += AAPCS64_SLOT)
        put_in_register(value, offset, min_u32(AAPCS64_SLOT, size - offset),
                        &abi_aapcs64_x[call->next_general++]);
    if (offset >= size)
        return;
    if (offset)
        cite(value, &rules[VARIADIC_SPLIT]);
    call->placement->stack_size = call->next_general * AAPCS64_SLOT - REGISTER_BYTES;
    put_on_stack(call, value, offset, size - offset, AAPCS64_SLOT, AAPCS64_SLOT);
    call->next_general = (REGISTER_BYTES + call->placement->stack_size) / AAPCS64_SLOT;
}

static bool holds_empty_record(const abi_type *type) {
    for (uint32_t i = 0; is_record(type) && i < type->count; i++)
        if (holds_empty_record(type->members[i].type))
            return true;
    return type->element ? holds_empty_record(type->element)
                         : is_record(type) && facts_of(type)->scalars == 0 && !is_class(type);
}

static bool holds_only_simd_scalars(const abi_type *type) {
    type = bare(type);
    for (uint32_t i = 0; is_record(type) && facts_of(type)->scalars && i < type->count; i++) {
        const abi_member *member = &type->members[i];
        if (member->bitfield ? member->width != 0 : !holds_only_simd_scalars(member->type))
            return false;
    }
    if (is_array(type) || type->kind == ABI_COMPLEX)
        return type->size == 0 || holds_only_simd_scalars(type->element);
    return is_record(type) || is_real(type) || is_short_vector(type);
}

static void cite_unspecified_homogeneity(abi_value *value) {
    const abi_type *type = bare(value->type);
    if (uses_feature(type, FEATURE_UNION) && type->size <= 4 * 16 && holds_empty_record(type) &&
        holds_only_simd_scalars(type))
        cite(value, &rules[EMPTY_IN_UNION]);
    else if (!is_real(type) && abi_homogeneity(type).size == 2)
        cite(value, &rules[HALF_AGGREGATE]);
}

static void pass(call *call, abi_value *value, aapcs64_role role) {
    if (facts_of(value->type)->scalars == 0 && !holds_only_classes(value->type)) {
        cite_base(value, AAPCS64_NO_NAMED_MEMBER);
    } else if (call->signature->variadic && role != AAPCS64_RESULT) {
        pass_to_variadic(call, value);
    } else {
        cite_unspecified_homogeneity(value);
        abi_aapcs64_pass(call, value, argument_align);
    }
}

static void lower(call *call) {
    abi_aapcs64_lower(call, pass, &rules[PRESERVED]);
}

static const size_and_align llp64_sizes[BASIC_KIND_COUNT] = {
    COMMON_SIZES,           LONG_SIZES(4), LLONG_AND_DOUBLE_SIZES(8), INT128_SIZES(16),
    [ABI_POINTER] = {8, 8}, HALF_SIZES,    [ABI_LDOUBLE] = {8, 8},
};

static const abi_target aarch64_windows = {
    .name = "aarch64-windows",
    .aliases = (const char *const[]){"arm64-windows", "aarch64-pc-windows-msvc",
                                     "aarch64-windows-msvc", NULL},
    .specification = "Windows ARM64 ABI",
    .data = {.basic = llp64_sizes,
             .char_is_signed = true,
             .microsoft_records = true,
             .long_double_bits = 64,
             .bitint_chunk = 16,
             .lay_out_vector = abi_aapcs64_lay_out_vector},
    .banks = AAPCS64_BANKS,
    .rules = rules,
    .rule_count = COUNT_OF(rules),
    .lower = lower,
};

LIST_TARGETS(aarch64_windows, &aarch64_windows);
