// Little-endian MIPS, n64: SGI's "MIPSpro N32 ABI Handbook", chapter 2, which covers n64 too.
// https://techpubs.jurassic.nl/manuals/0630/developer/Mpro_n32_ABI/sgi_html/ch02.html
// Only the start of that chapter could be read, its summary in the edition for IRIX 6.2, and its
// words on structs as rust-lang/rust issue 47290 and riscv-collab/riscv-gnu-toolchain issue 184
// quote them. So many rules here are practice, though it may state them.
//
//          | the arguments from the ninth doubleword on |   arguments: $4-$11, $f12-$f19
//     sp ->+--------------------------------------------+   result's address: $4
//                                                           return address: $31
#include "lowering/layout.h"
#include "lowering/shared/fields.h"
#include "lowering/shared/newer_types.h"
#include "lowering/shared/parameter_array.h"

// clang-format off
enum {
    INTEGER, EXTEND, FLOAT, COMPOSITE, DOUBLE_FIELD, STACK_ALIGN, EXTEND_WORD, EXTEND_RESULT,
    EVEN_WORD, QUAD, INNER_DOUBLE, ELEMENT_DOUBLE, COMPLEX_REALS, COMPLEX_WORDS, VARIADIC, RESULT,
    RESULT_REALS, RESULT_QUAD_STRUCT, RESULT_IN_MEMORY, PRESERVED, VECTOR, ODD_MEMBER,
    TYPEDEF_ALIGN, NO_NAMED_MEMBER,
};

#define INTERFACE "N32 and Native 64-Bit (N64) Subprogram Interface"
#define SUMMARY "ABI Attribute Summary"

static const abi_rule rules[] = {
    [INTEGER] = STATED("mips64.integer", INTERFACE,
        "an integer or pointer takes the next doubleword; the first eight are $4-$11"),
    [EXTEND] = STATED("mips64.extend", INTERFACE,
        "an integer argument is extended to 64 bits"),
    [FLOAT] = STATED("mips64.float", SUMMARY,
        "a float or double takes a doubleword, for the first eight of which it has $f12-$f19"),
    [COMPOSITE] = STATED("mips64.composite", INTERFACE,
        "a struct or union of any size takes doublewords as it lies in memory, in registers and "
        "then on the stack"),
    [DOUBLE_FIELD] = STATED("mips64.double-field", INTERFACE,
        "a doubleword of a struct that is just a double, and in no union, takes the floating-point "
        "register"),
    [STACK_ALIGN] = STATED("mips64.stack", INTERFACE,
        "at a call the stack pointer is a multiple of 16, and the stacked doublewords start there"),
    [EXTEND_WORD] = PRACTICE("mips64.extend.word",
        "an unsigned int is sign-extended, as the instructions on 32 bits require"),
    [EXTEND_RESULT] = PRACTICE("mips64.extend.result", "a result is extended as an argument is"),
    [EVEN_WORD] = PRACTICE("mips64.even-doubleword",
        "a value aligned to 16 or more starts at an even doubleword"),
    [QUAD] = STATED("mips64.quad", SUMMARY,
        "a long double takes an even floating-point register and the next"),
    [INNER_DOUBLE] = PRACTICE("mips64.double-field.inner",
        "a double in an inner struct takes the general register; the handbook disregards the "
        "structure of fields"),
    [ELEMENT_DOUBLE] = PRACTICE("mips64.double-field.element",
        "a double in an array or a complex member takes the general register"),
    [COMPLEX_REALS] = PRACTICE("mips64.complex",
        "each part of a complex real is passed as an argument of its own, if two floating-point "
        "registers are left"),
    [COMPLEX_WORDS] = PRACTICE("mips64.complex.words",
        "any other complex number takes doublewords as it lies in memory"),
    [VARIADIC] = STATED("mips64.variadic", SUMMARY,
        "a variadic argument takes no floating-point register"),
    [RESULT] = PRACTICE("mips64.result",
        "a result of at most 16 bytes is in $2 and $3, as it lies in memory"),
    [RESULT_REALS] = PRACTICE("mips64.result.reals",
        "a real, a complex real, or a struct whose members are one or two reals, is returned in "
        "$f0 and $f2"),
    [RESULT_QUAD_STRUCT] = PRACTICE("mips64.result.quad-struct",
        "a struct of one long double is returned in $f0 and $f1"),
    [RESULT_IN_MEMORY] = PRACTICE("mips64.result.memory",
        "a result above 16 bytes is written through $4"),
    [PRESERVED] = PRACTICE("mips64.preserved",
        "$16-$23, $28, the stack pointer, $30 and $f24-$f31 survive a call, and no other register "
        "does"),
    [VECTOR] = UNSPECIFIED("mips64.vector", "the handbook has no vectors"),
    [ODD_MEMBER] = UNSPECIFIED("mips64.odd-member",
        "the handbook does not say whether a real takes a floating-point register if it is "
        "_Atomic, or in a result beside a member of zero size"),
    [TYPEDEF_ALIGN] = UNSPECIFIED("mips64.typedef-align",
        "the handbook does not say whether a typedef's alignment is the type's"),
    [NO_NAMED_MEMBER] = UNSPECIFIED("mips64.no-named-member",
        "the handbook does not say whether a record that holds no value takes room, or is aligned"),
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): two strings are joined
#define NAMED(prefix, bank, n) {prefix #n, bank, n, ARRAY_WORD}
#define EIGHT(prefix, bank, a, b, c, d, e, f, g, h)                                                \
    NAMED(prefix, bank, a), NAMED(prefix, bank, b), NAMED(prefix, bank, c),                        \
    NAMED(prefix, bank, d), NAMED(prefix, bank, e), NAMED(prefix, bank, f),                        \
    NAMED(prefix, bank, g), NAMED(prefix, bank, h)
#define BANK(...)                                                                                  \
    EIGHT(__VA_ARGS__, 0, 1, 2, 3, 4, 5, 6, 7), EIGHT(__VA_ARGS__, 8, 9, 10, 11, 12, 13, 14, 15),  \
    EIGHT(__VA_ARGS__, 16, 17, 18, 19, 20, 21, 22, 23),                                            \
    EIGHT(__VA_ARGS__, 24, 25, 26, 27, 28, 29, 30, 31)
// clang-format on

static const abi_register r[] = {BANK("$", ABI_BANK_GENERAL)};
static const abi_register f[] = {BANK("$f", ABI_BANK_FLOAT)};

static const abi_register *const preserved[] = {
    &r[16], &r[17], &r[18], &r[19], &r[20], &r[21], &r[22], &r[23], &r[28],
    &r[30], &f[24], &f[25], &f[26], &f[27], &f[28], &f[29], &f[30], &f[31],
};

enum { ARG_WORDS = 8, REGISTER_BYTES = ARG_WORDS * ARRAY_WORD, FIRST_FLOAT_ARG = 12 };

static const parameter_array arguments = {&r[4], ARG_WORDS, 0}, results = {&r[2], 2, 0};

static const size_and_align sizes[BASIC_KIND_COUNT] = {
    COMMON_SIZES,     LONG_SIZES(8),          LLONG_AND_DOUBLE_SIZES(8), [ABI_LDOUBLE] = {16, 16},
    INT128_SIZES(16), [ABI_POINTER] = {8, 8}, [ABI_FLOAT128] = {16, 16},
};

static vector_layout lay_out_vector(const abi_type *vector, bool strict) {
    (void)strict;
    return (vector_layout){vector->size, &abi_layout_rules[LAYOUT_ODD_VECTOR]};
}

static void cite_gaps(abi_value *value) {
    const abi_type *type = bare(value->type);
    abi_cite_newer_type(value, type);
    if (type->kind == ABI_VECTOR)
        cite(value, &rules[VECTOR]);
    if (type->size && facts_of(type)->scalars == 0)
        cite(value, &rules[NO_NAMED_MEMBER]);
}

static void extend_integer(abi_value *value, const abi_rule *rule) {
    const abi_type *type = bare(value->type);
    if (!is_integer(type))
        return;
    bool is_unsigned_word = facts_of(type)->bits == 32 && !facts_of(type)->is_signed;
    extend(value->pieces, is_unsigned_word ? ABI_EXTEND_SIGN : extension_by_sign(type),
           facts_of(type)->bits, 64, is_unsigned_word ? &rules[EXTEND_WORD] : rule);
}

// ---- Arguments

typedef struct {
    abi_value *value;
    bool strict;
    unsigned words; // a bit for each of the value's doublewords that is for a real's register
} double_search;

static void note_double(void *context, const flat_field *field) {
    double_search *search = context;
    if (field->type->kind != ABI_DOUBLE || field->offset % ARRAY_WORD)
        return;
    bool is_element = field->within & (IN_ARRAY | IN_COMPLEX);
    if (is_element || (field->within && !search->strict)) {
        cite_once(search->value, &rules[is_element ? ELEMENT_DOUBLE : INNER_DOUBLE]);
        return;
    }
    if (uses_feature(search->value->type, FEATURE_ATOMIC))
        cite_once(search->value, &rules[ODD_MEMBER]);
    cite_once(search->value, &rules[DOUBLE_FIELD]);
    search->words |= 1U << field->offset / ARRAY_WORD;
}

// Those of a named argument, of which `room` bytes are in registers.
static unsigned words_of_reals(const call *call, abi_value *value, uint32_t room) {
    const abi_type *type = bare(value->type);
    double_search search = {value, call->strict, 0};
    if (type->kind == ABI_STRUCT)
        abi_visit_fields(type, room, note_double, &search);
    return is_real(type) ? ~0U : search.words;
}

// Places `size` bytes from `offset` on, whose first doubleword is at `start` of the array.
static void put_words(abi_value *value, uint32_t offset, uint32_t size, uint32_t start,
                      unsigned reals) {
    uint32_t done = 0;
    for (; done < size && start + done < REGISTER_BYTES; done += ARRAY_WORD, reals >>= 1) {
        uint32_t word = (start + done) / ARRAY_WORD;
        put_in_register(value, offset + done, min_u32(size - done, ARRAY_WORD),
                        reals & 1 ? &f[FIRST_FLOAT_ARG + word] : &arguments.registers[word]);
    }
    abi_put_in_array(&arguments, value, start - offset, offset + done, offset + size);
}

static const abi_rule *argument_rule(const abi_type *type) {
    if (is_real(type))
        return &rules[type->size > ARRAY_WORD ? QUAD : FLOAT];
    if (type->kind == ABI_COMPLEX)
        return &rules[COMPLEX_WORDS];
    return &rules[is_basic(type) || is_integer(type) ? INTEGER : COMPOSITE];
}

static void align_argument(call *call, abi_value *value) {
    const abi_type *type = bare(value->type);
    if (typedef_moves(call, value->type))
        cite(value, &rules[TYPEDEF_ALIGN]);
    else if (call->next_general % 2 && type->align > ARRAY_WORD)
        cite(value, &rules[type->size ? EVEN_WORD : NO_NAMED_MEMBER]);
    abi_take_words(call, 0, type->align);
}

static void pass(call *call, abi_value *value, bool is_variadic) {
    const abi_type *type = bare(value->type);
    cite_gaps(value);
    align_argument(call, value);
    uint32_t room = REGISTER_BYTES - min_u32(call->next_general, ARG_WORDS) * ARRAY_WORD;
    if (type->kind == ABI_COMPLEX && uses_real(type) && !is_variadic && room >= ARRAY_PAIR) {
        cite(value, &rules[COMPLEX_REALS]);
        for (uint32_t half = type->size / 2, at = 0; at < type->size; at += half)
            put_words(value, at, half, abi_take_words(call, half, 1), ~0U);
        return;
    }
    cite(value, is_variadic && uses_real(type) && type->kind != ABI_COMPLEX ? &rules[VARIADIC]
                                                                            : argument_rule(type));
    unsigned reals = is_variadic ? 0 : words_of_reals(call, value, room);
    put_words(value, 0, type->size, abi_take_words(call, type->size, 1), reals);
    extend_integer(value, &rules[EXTEND]);
}

// ---- The result

// False unless its members are one or two reals, and any of zero size.
static bool return_real_members(abi_value *result, const abi_type *record) {
    const abi_member *reals[2];
    uint32_t count = 0;
    for (const abi_member *m = record->members; m < record->members + record->count; m++) {
        if (m->bitfield ? m->width == 0 : m->type->size == 0)
            continue;
        if (count == COUNT_OF(reals) || !is_real(bare(m->type)))
            return false;
        reals[count++] = m;
    }
    if (count && (count < record->count || uses_feature(record, FEATURE_ATOMIC)))
        cite(result, &rules[ODD_MEMBER]);
    if (count == 1 && reals[0]->type->size > ARRAY_WORD) {
        cite(result, &rules[RESULT_QUAD_STRUCT]);
        put_in_register(result, 0, ARRAY_WORD, &f[0]);
        put_in_register(result, ARRAY_WORD, ARRAY_WORD, &f[1]);
        return true;
    }
    for (size_t i = 0; i < count; i++) {
        cite_once(result, &rules[RESULT_REALS]);
        put_in_register(result, reals[i]->bit_offset / 8, reals[i]->type->size, &f[2 * i]);
    }
    return count > 0;
}

static void place_result(call *call, abi_value *result) {
    const abi_type *type = bare(result->type);
    cite_gaps(result);
    if (type->size > ARRAY_PAIR) {
        cite(result, &rules[RESULT_IN_MEMORY]);
        result->by_reference = true;
        put_words(result, 0, ARRAY_WORD, abi_take_words(call, ARRAY_WORD, 1), 0);
    } else if (is_real(type) || (type->kind == ABI_COMPLEX && uses_real(type))) {
        cite(result, &rules[RESULT_REALS]);
        uint32_t share = is_real(type) ? min_u32(type->size, ARRAY_WORD) : type->size / 2;
        for (uint32_t at = 0; at < type->size; at += share)
            put_in_register(result, at, share, &f[at ? 2 : 0]);
    } else if (type->kind != ABI_STRUCT || !return_real_members(result, type)) {
        cite(result, &rules[RESULT]);
        abi_put_in_array(&results, result, 0, 0, type->size);
        extend_integer(result, &rules[EXTEND_RESULT]);
    }
}

static void lower(call *call) {
    abi_placement *placement = call->placement;
    if (placement->result.type->kind != ABI_VOID)
        place_result(call, &placement->result);
    for (uint32_t i = 0; i < placement->arg_count; i++)
        pass(call, &placement->args[i], is_vararg(call, i));
    placement->stack_size = abi_array_end(call, &arguments);
    placement->stack_align = ARRAY_PAIR;
    placement->stack_rule = &rules[STACK_ALIGN];
    preserve(call, preserved, COUNT_OF(preserved), &rules[PRESERVED]);
}

static const abi_target mips64el = {
    .name = "mips64el",
    .aliases =
        (const char *const[]){"mips64el-linux-gnuabi64", "mips64el-unknown-linux-gnuabi64", NULL},
    .specification = "MIPSpro N32 ABI Handbook",
    .data = {.basic = sizes,
             .char_is_signed = true,
             .long_double_bits = 128,
             .bitint_chunk = ARRAY_WORD,
             .lay_out_vector = lay_out_vector,
             .amend_layout = abi_leave_bitint_unspecified},
    .banks = {{r, .count = COUNT_OF(r)}, {f, .count = COUNT_OF(f)}},
    .rules = rules,
    .rule_count = COUNT_OF(rules),
    .result_address_is_first_arg = true,
    .more_pieces = 1, // eight registers and the stack
    .stacks_unused_words = true,
    .lower = lower,
};

LIST_TARGETS(mips64, &mips64el);
