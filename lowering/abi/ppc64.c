// Little-endian Power: "64-Bit ELF V2 ABI Specification: Power Architecture", revision 1.5.
// https://github.com/OpenPOWERFoundation/ELFv2-ABI/blob/2c052b1/specification/ch_2.xml
//
//      +96 | stacked arguments, in doublewords    |   arguments: r3-r10, f1-f13, v2-v13
//      +32 | room for r3-r10                      |   result's address: r3
//      +24 | the TOC pointer, the caller's        |   return address: lr
//       +8 | room for cr and lr, the callee's     |
//       +0 | back chain, the caller's             |   From +32 up is the parameter save area,
//     r1 ->+--------------------------------------+   which not every call has.
#include "lowering/convention.h"
#include "lowering/layout.h"
#include "lowering/shared/newer_types.h"
#include "lowering/shared/numbered_registers.h"
#include "lowering/shared/parameter_array.h"

// clang-format off
enum {
    INTEGER, EXTEND, FLOAT, DOUBLE_FORMAT, IBM_EXTENDED, VECTOR, COMPLEX, HOMOGENEOUS, ZERO_WIDTH,
    EXHAUSTED, FULL_DOUBLEWORD, AGGREGATE, QUADWORD, VARIADIC, UNPROTOTYPED, RESULT_IN_MEMORY,
    STACK_FRAME, SAVE_AREA, PRESERVED, EMPTY_MEMBER, LONE_MEMBER,
    QUAD_AMONG_VECTORS, ODD_VECTOR, ODD_MEMBER, TYPEDEF_ALIGN, NO_NAMED_MEMBER,
};

#define IN_REGISTERS "Parameter Passing in Registers"
#define IN_SAVE_AREA "Optional Save Areas, Parameter Save Area"

static const abi_rule rules[] = {
    [INTEGER] = STATED("ppc64.integer", IN_SAVE_AREA,
        "an integer or pointer takes the next doubleword, or the next two; the first eight "
        "doublewords are r3-r10"),
    [EXTEND] = STATED("ppc64.extend", IN_SAVE_AREA "; Return Values",
        "a narrow integer is extended by its own sign to 64 bits, on the stack too, but not if it is "
        "part of a complex result"),
    [FLOAT] = STATED("ppc64.float", IN_REGISTERS,
        "a float or double takes the next of f1-f13, and skips a doubleword"),
    [DOUBLE_FORMAT] = STATED("ppc64.float.format", "Parameter Passing Register Selection Algorithm",
        "a float is passed in one floating-point register, which holds it in double format"),
    [IBM_EXTENDED] = STATED("ppc64.ibm-extended", IN_REGISTERS,
        "IBM's long double is passed as two doubles, and is not aligned"),
    [VECTOR] = STATED("ppc64.vector", IN_REGISTERS,
        "a vector or binary128 value takes the next of v2-v13, and skips an aligned quadword"),
    [COMPLEX] = STATED("ppc64.complex", IN_SAVE_AREA,
        "a complex number is passed as two arguments, each with doublewords of its own"),
    [HOMOGENEOUS] = STATED("ppc64.homogeneous", IN_REGISTERS,
        "an aggregate or union of one floating-point or vector type that needs at most eight "
        "registers takes them member by member"),
    [ZERO_WIDTH] = STATED("ppc64.homogeneous.zero-width", IN_REGISTERS,
        "an aggregate with a zero-width bit-field is not homogeneous"),
    [EXHAUSTED] = STATED("ppc64.exhausted", "Parameter Passing Examples",
        "what finds no floating-point or vector register goes in its doublewords"),
    [FULL_DOUBLEWORD] = STATED("ppc64.full-doubleword", IN_REGISTERS,
        "a doubleword that holds part of an aggregate holds all its part, even a float that is in "
        "f13 too"),
    [AGGREGATE] = STATED("ppc64.aggregate", IN_REGISTERS,
        "any other aggregate takes doublewords as it lies in memory, in general registers and "
        "then on the stack"),
    [QUADWORD] = STATED("ppc64.quadword", IN_SAVE_AREA,
        "an aggregate aligned to 16 or more starts at an even doubleword, unless it is one of "
        "floating-point registers"),
    [VARIADIC] = STATED("ppc64.variadic", IN_REGISTERS,
        "a variadic argument goes in its doublewords, whatever its type"),
    [UNPROTOTYPED] = STATED("ppc64.unprototyped", IN_REGISTERS,
        "without a prototype, what is in a floating-point or vector register is in its "
        "doublewords too"),
    [RESULT_IN_MEMORY] = STATED("ppc64.result.memory", "Return Values",
        "a result above 16 bytes that is not homogeneous is written through r3"),
    [STACK_FRAME] = STATED("ppc64.stack", "The Stack Frame",
        "at a call the stack pointer is a multiple of 16; if every argument is in a register, the "
        "callee owns only the words for cr and lr"),
    [SAVE_AREA] = STATED("ppc64.stack.save-area", IN_SAVE_AREA,
        "a call that is variadic, has no prototype or stacks anything has room from 32 bytes above "
        "the aligned stack pointer for all its doublewords, and at least eight, which the callee "
        "owns"),
    [PRESERVED] = STATED("ppc64.preserved", "Register Roles",
        "r1, r14-r31, cr2-cr4, f14-f31 and v20-v31 survive a call; r2 does only in a local call"),
    [EMPTY_MEMBER] = PRACTICE("ppc64.homogeneous.empty-member",
        "an empty struct or union does not count when homogeneity is tested"),
    [LONE_MEMBER] = PRACTICE("ppc64.homogeneous.lone-member",
        "an argument that is a struct of one real or vector and a zero-width bit-field is passed as "
        "that member; ELFv2 says that it is not homogeneous"),
    [QUAD_AMONG_VECTORS] = PRACTICE("ppc64.homogeneous.binary128",
        "an aggregate of both binary128 values and vectors is not homogeneous; ELFv2 makes them "
        "alike"),
    [ODD_VECTOR] = UNSPECIFIED("ppc64.odd-vector", 
        "ELFv2 has only vectors of 16 bytes, and none of long double or binary128"),
    [ODD_MEMBER] = UNSPECIFIED("ppc64.homogeneous.odd-member",
        "ELFv2 does not say whether an aggregate with an _Atomic member, or a flexible or "
        "zero-length array, can be homogeneous"),
    [TYPEDEF_ALIGN] = UNSPECIFIED("ppc64.typedef-align",
        "ELFv2 does not say whether a typedef's alignment is the aggregate's"),
    [NO_NAMED_MEMBER] = UNSPECIFIED("ppc64.no-named-member",
        "ELFv2 does not say whether a record that holds no value takes room, or is aligned"),
};
// clang-format on

// ELFv2 leaves the format of long double to the system. Its size and alignment are the same.
enum { IEEE_LONG_DOUBLE = 1 };
static const isa_extension extensions[] = {{"__LONG_DOUBLE_IEEE128__", IEEE_LONG_DOUBLE}};

enum { QUAD = 16, MOST_REGISTERS = 8, FLOAT_ARGS = 13, VECTOR_ARGS = 12, FIRST_VECTOR = 32 };
enum { BACK_CHAIN = 8, TOC_SLOT = 24, SAVE_AREA_START = 32 };

// The last stands for the fields of the condition register that a callee must preserve.
static const abi_register r[] = {REGISTERS_32(r, ABI_BANK_GENERAL, ARRAY_WORD),
                                 {"cr2-cr4", ABI_BANK_GENERAL, 32, 4}};

// They are numbered as the vector-scalar registers that they are part of.
#define V(n) {"v" #n, ABI_BANK_FLOAT, FIRST_VECTOR + (n), QUAD}
#define V4(a, b, c, d) V(a), V(b), V(c), V(d)
// clang-format off
static const abi_register f[] = {
    REGISTERS_32(f, ABI_BANK_FLOAT, ARRAY_WORD),
    V4(0, 1, 2, 3), V4(4, 5, 6, 7), V4(8, 9, 10, 11), V4(12, 13, 14, 15), V4(16, 17, 18, 19),
    V4(20, 21, 22, 23), V4(24, 25, 26, 27), V4(28, 29, 30, 31),
};

#define SIX(bank, n) &(bank)[n], &(bank)[(n) + 1], &(bank)[(n) + 2], &(bank)[(n) + 3],             \
    &(bank)[(n) + 4], &(bank)[(n) + 5]
static const abi_register *const preserved[] = {
    SIX(r, 14), SIX(r, 20), SIX(r, 26), &r[32], SIX(f, 14), SIX(f, 20), SIX(f, 26),
    SIX(f, FIRST_VECTOR + 20), SIX(f, FIRST_VECTOR + 26),
};
// clang-format on

static const parameter_array array = {&r[3], 8, SAVE_AREA_START + 8 * ARRAY_WORD};

// ---- Layout

static const size_and_align sizes[BASIC_KIND_COUNT] = {
    COMMON_SIZES,
    LONG_SIZES(8),
    LLONG_AND_DOUBLE_SIZES(8),
    INT128_SIZES(16),
    [ABI_POINTER] = {8, 8},
    [ABI_LDOUBLE] = {16, 16},
    [ABI_FLOAT128] = {16, 16},
};

static vector_layout lay_out_vector(const abi_type *vector, bool strict) {
    (void)strict;
    return (vector_layout){
        vector->size, &abi_layout_rules[vector->size == QUAD ? LAYOUT_VECTOR : LAYOUT_ODD_VECTOR]};
}

// ---- Homogeneous aggregates

typedef enum {
    NO_BASE,
    SINGLES,
    DOUBLES,
    DOUBLE_PAIRS,
    QUADS,
    VECTORS,
    ODD_VECTORS,
    BASE_COUNT
} base_type;

// How much of a value each register takes.
static const uint32_t shares[BASE_COUNT] = {0, 4, 8, 8, QUAD, QUAD, QUAD};

static base_type base_of_scalar(const call *call, const abi_type *type) {
    switch (type->kind) {
    case ABI_FLOAT:
        return SINGLES;
    case ABI_DOUBLE:
        return DOUBLES;
    case ABI_LDOUBLE:
        return call->extensions & IEEE_LONG_DOUBLE ? QUADS : DOUBLE_PAIRS;
    case ABI_FLOAT128:
        return QUADS;
    default:
        if (type->kind != ABI_VECTOR || type->size != QUAD)
            return NO_BASE;
        return is_real(bare(type->element)) && type->count == 1 ? ODD_VECTORS : VECTORS;
    }
}

// Adds a bit to `bases` for each that the type has. False if it has anything else, or padding.
// Members of zero size are passed over.
static bool collect_bases(const call *call, const abi_type *type, unsigned *bases) {
    type = bare(type);
    if (type->kind == ABI_ARRAY || type->kind == ABI_COMPLEX)
        return collect_bases(call, type->element, bases);
    if (!is_record(type)) {
        *bases |= 1U << base_of_scalar(call, type);
        return !(*bases & 1U << NO_BASE);
    }
    uint32_t filled = 0;
    for (const abi_member *m = type->members; m < type->members + type->count; m++) {
        uint32_t size = m->bitfield && !m->width ? 0 : m->type->size;
        if (size && !collect_bases(call, m->type, bases))
            return false;
        filled = type->kind == ABI_STRUCT ? filled + size : max_u32(filled, size);
    }
    return filled == type->size;
}

// For an aggregate that its members' types and sizes would make homogeneous: why it is not, or
// NULL.
static const abi_rule *obstacle_to(const call *call, abi_value *value, unsigned bases) {
    feature_set features = facts_of(value->type)->features;
    uint32_t member_size = bases == 1U << DOUBLE_PAIRS ? QUAD : shares[__builtin_ctz(bases)];
    if (features & (FEATURE(ATOMIC) | FEATURE(FLEXIBLE) | FEATURE(ZERO_LENGTH)))
        return &rules[ODD_MEMBER];
    if (!is_power_of_two(bases) && !call->strict)
        return &rules[QUAD_AMONG_VECTORS];
    if (features & FEATURE(ZERO_WIDTH)) {
        if (call->strict || value == &call->placement->result || features & FEATURE(UNION) ||
            value->type->size > member_size)
            return &rules[ZERO_WIDTH];
        cite(value, &rules[LONE_MEMBER]);
    } else if (features & FEATURE(EMPTY)) {
        cite(value, &rules[EMPTY_MEMBER]);
    }
    return NULL;
}

static base_type base_of_aggregate(const call *call, abi_value *value) {
    unsigned bases = 0;
    if (!collect_bases(call, value->type, &bases) || !bases)
        return NO_BASE;
    if (bases & 1U << ODD_VECTORS)
        cite(value, &rules[ODD_VECTOR]);
    base_type base = (base_type)__builtin_ctz(bases);
    bool are_alike = is_power_of_two(bases) || shares[base] == QUAD;
    if (!are_alike || value->type->size > MOST_REGISTERS * shares[base])
        return NO_BASE;
    const abi_rule *obstacle = obstacle_to(call, value, bases);
    cite(value, obstacle ? obstacle : &rules[HOMOGENEOUS]);
    return obstacle ? NO_BASE : base;
}

// ---- Marshalling

// A value, or one half of a complex number.
typedef struct {
    abi_value *value;
    uint32_t offset, size;
    base_type base;
    uint32_t align;
    bool is_variadic, is_repeated;
} part;

// Returns how many bytes found a register. `other_taken` counts the vector registers.
static uint32_t put_in_own_bank(call *call, const part *p) {
    uint32_t share = shares[p->base], done = 0;
    uint32_t *next = share == QUAD ? &call->other_taken : &call->next_float;
    const abi_register *first = share == QUAD ? &f[FIRST_VECTOR + 2] : &f[1];
    for (; done < p->size && *next < (share == QUAD ? VECTOR_ARGS : FLOAT_ARGS); done += share) {
        abi_piece *piece = put_in_register(p->value, p->offset + done, share, first + (*next)++);
        if (p->base == SINGLES)
            extend(piece, ABI_EXTEND_TO_DOUBLE, 32, 64, &rules[DOUBLE_FORMAT]);
    }
    if (done < p->size)
        cite_once(p->value, &rules[EXHAUSTED]);
    return done;
}

static void put_in_doublewords(const part *p, uint32_t start, uint32_t from, uint32_t to) {
    abi_put_in_array(&array, p->value, start - p->offset, p->offset + from, p->offset + to);
}

// The first `size` bytes, which are in registers of their own bank already.
static void repeat_in_doublewords(const part *p, uint32_t start, uint32_t size) {
    uint32_t first = p->value->piece_count;
    put_in_doublewords(p, start, 0, size);
    for (uint32_t i = first; i < p->value->piece_count; i++)
        p->value->pieces[i].repeats = true;
    cite_once(p->value, &rules[UNPROTOTYPED]);
}

static void pass_part(call *call, const part *p) {
    abi_value *value = p->value;
    uint32_t start = abi_take_words(call, p->size, p->align);
    uint32_t taken = p->base && !p->is_variadic ? put_in_own_bank(call, p) : 0;
    bool splits_doubleword = taken < p->size && taken % ARRAY_WORD;
    abi_piece in_f13 = splits_doubleword ? value->pieces[--value->piece_count] : (abi_piece){0};
    taken -= in_f13.size;
    if (p->is_repeated && taken)
        repeat_in_doublewords(p, start, taken);
    put_in_doublewords(p, start, taken, p->size);
    if (splits_doubleword) {
        cite(value, &rules[FULL_DOUBLEWORD]);
        in_f13.repeats = true;
        value->pieces[value->piece_count++] = in_f13;
    }
}

static void pass_scalar(call *call, part p, const abi_type *type) {
    static const uint8_t rule_of[BASE_COUNT] = {INTEGER, FLOAT,  FLOAT,     IBM_EXTENDED,
                                                VECTOR,  VECTOR, ODD_VECTOR};
    p.base = base_of_scalar(call, type);
    p.size = type->size;
    p.align = shares[p.base];
    abi_cite_newer_type(p.value, type);
    cite_once(p.value, &rules[type->kind == ABI_VECTOR && !p.base ? ODD_VECTOR : rule_of[p.base]]);
    pass_part(call, &p);
    bool is_part_of_result = p.value == &call->placement->result && type != bare(p.value->type);
    if (is_integer(type) && type->size < ARRAY_WORD && !is_part_of_result)
        extend(&p.value->pieces[p.value->piece_count - 1], extension_by_sign(type),
               facts_of(type)->bits, 64, &rules[EXTEND]);
}

static void pass_aggregate(call *call, part p) {
    const abi_type *type = bare(p.value->type);
    p.size = type->size;
    p.align = p.base ? shares[p.base] : type->align;
    bool is_moved = call->next_general % 2 && p.align > ARRAY_WORD;
    if (facts_of(type)->scalars == 0 && (type->size || is_moved))
        cite(p.value, &rules[NO_NAMED_MEMBER]);
    if (!p.base)
        cite(p.value, &rules[AGGREGATE]);
    if (!p.base && typedef_moves(call, p.value->type))
        cite(p.value, &rules[TYPEDEF_ALIGN]);
    else if (is_moved)
        cite(p.value, &rules[QUADWORD]);
    pass_part(call, &p);
}

static void pass_address(call *call, abi_value *value, const abi_rule *rule) {
    cite(value, rule);
    value->by_reference = true;
    abi_put_in_array(&array, value, abi_take_words(call, ARRAY_WORD, 1), 0, ARRAY_WORD);
}

static void pass(call *call, part p) {
    const abi_type *type = bare(p.value->type);
    bool is_result = p.value == &call->placement->result;
    p.base = is_record(type) ? base_of_aggregate(call, p.value) : NO_BASE;
    if (type->kind == ABI_COMPLEX) {
        cite(p.value, &rules[COMPLEX]);
        for (; p.offset < type->size; p.offset += type->element->size)
            pass_scalar(call, p, bare(type->element));
    } else if (type->size > QUAD && !is_record(type)) {
        abi_cite_newer_type(p.value, type);
        pass_address(call, p.value, &rules[is_bitint(type) ? INTEGER : ODD_VECTOR]);
    } else if (type->size > QUAD && is_result && !p.base) {
        pass_address(call, p.value, &rules[RESULT_IN_MEMORY]);
    } else if (is_record(type)) {
        pass_aggregate(call, p);
    } else {
        pass_scalar(call, p, type);
    }
}

// ---- A call

static bool has_save_area(const call *call) {
    bool has = call->signature->variadic || is_unprototyped(call->signature);
    for (uint32_t i = 0; i < call->placement->arg_count; i++)
        for (uint32_t k = 0; k < call->placement->args[i].piece_count; k++)
            has |= !call->placement->args[i].pieces[k].reg;
    return has;
}

static void describe_frame(call *call) {
    abi_placement *placement = call->placement;
    bool is_saved = has_save_area(call);
    placement->stack_size = is_saved ? abi_array_end(call, &array) : TOC_SLOT;
    placement->stack_kept = BACK_CHAIN;
    placement->stack_kept_word = is_saved ? TOC_SLOT : 0;
    placement->stack_align = QUAD;
    placement->stack_rule = &rules[is_saved ? SAVE_AREA : STACK_FRAME];
}

// A result goes where a first argument of its type would.
static void lower(call *call) {
    abi_placement *placement = call->placement;
    if (placement->result.type->kind != ABI_VOID)
        pass(call, (part){.value = &placement->result});
    if (!placement->result.by_reference)
        release_registers(call);
    for (uint32_t i = 0; i < placement->arg_count; i++) {
        if (is_vararg(call, i))
            cite(&placement->args[i], &rules[VARIADIC]);
        pass(call, (part){.value = &placement->args[i],
                          .is_variadic = is_vararg(call, i),
                          .is_repeated = is_unprototyped(call->signature)});
    }
    describe_frame(call);
    preserve(call, preserved, COUNT_OF(preserved), &rules[PRESERVED]);
}

static const abi_target ppc64le = {
    .name = "ppc64le",
    .aliases = (const char *const[]){"ppc64el", "powerpc64le", "powerpc64le-linux-gnu",
                                     "powerpc64le-unknown-linux-gnu", NULL},
    .specification = "Power ELFv2 ABI",
    .data = {.basic = sizes,
             .long_double_bits = 128,
             .bitint_chunk = ARRAY_WORD,
             .lay_out_vector = lay_out_vector,
             .amend_layout = abi_leave_bitint_unspecified},
    .banks = {{r, .count = COUNT_OF(r)}, {f, .count = COUNT_OF(f)}},
    .extensions = extensions,
    .extension_count = COUNT_OF(extensions),
    .rules = rules,
    .rule_count = COUNT_OF(rules),
    .result_address_is_first_arg = true,
    .more_pieces = 10, // eight vectors, again in eight general registers, and on the stack
    .stacks_unused_words = true,
    .holds_floats_as_doubles = true,
    .red_zone = 288,
    .lower = lower,
};

LIST_TARGETS(ppc64, &ppc64le);
