// RISC-V V: the two vector variants of the calling convention, in the psABI that abi/riscv.c names.
#include "lowering/scalable.h"
#include "lowering/shared/numbered_registers.h"

// clang-format off
enum { FIRST_MASK, GROUP, BY_REFERENCE, FIXED, FIXED_STRUCT, PRESERVED, FIXED_OTHER };

static const abi_rule rules[] = {
    [FIRST_MASK] = STATED("riscv.v.mask", "Standard Vector Calling Convention Variant",
        "the first mask, and a mask result, take v0"),
    [GROUP] = STATED("riscv.v.group", "Standard Vector Calling Convention Variant",
        "a vector or tuple takes the first free run of v8-v23 that starts at a multiple of its "
        "LMUL"),
    [BY_REFERENCE] = STATED("riscv.v.by-reference", "Standard Vector Calling Convention Variant",
        "one that is variadic, or finds no such run, is replaced by the address of a copy"),
    [FIXED] = STATED("riscv.v.fixed", "Standard Fixed-length Vector Calling Convention Variant",
        "in the fixed-length variant, a vector of up to 8×ABI_VLEN bits counts as a group of as "
        "many registers as it would fill at ABI_VLEN"),
    [FIXED_STRUCT] = STATED("riscv.v.fixed.struct",
        "Standard Fixed-length Vector Calling Convention Variant",
        "there a struct of vectors of one length, or of one array of them, is a tuple"),
    [PRESERVED] = STATED("riscv.v.preserved", "Standard Vector Calling Convention Variant",
        "a function of a vector variant also keeps all of v1-v7 and v24-v31"),
    [FIXED_OTHER] = UNSPECIFIED("riscv.v.fixed.other",
        "the psABI does not say whether vectors are a tuple when they are nested, adjusted, beside "
        "a member of no size, or at the limit of a tuple's size"),
};
// clang-format on

enum { FIRST_ARG = 8, LAST_ARG = 23, REGISTERS = 32, ABI_VLEN = 16, LARGEST_GROUP = 8 };

static const abi_register v16[] = {REGISTERS_32(v, ABI_BANK_SCALABLE, 16)};
static const abi_register v32[] = {REGISTERS_32(v, ABI_BANK_SCALABLE, 32)};

const scalable_model abi_rvv = {ABI_RVV_VECTOR,
                                {{[ABI_BANK_SCALABLE] = {v16, .count = REGISTERS}},
                                 {[ABI_BANK_SCALABLE] = {v32, .count = REGISTERS}}}};

typedef struct {
    uint32_t fields, lmul; // `fields` is 0 if it does not go in vector registers
} tuple;

// `other_taken` has a bit for each register.
static bool take_run(call *call, abi_value *value, tuple shape) {
    const abi_register *v = scalable_bank(call, ABI_BANK_SCALABLE);
    uint32_t length = shape.fields * shape.lmul, size = value->type->size / shape.fields;
    for (uint32_t first = FIRST_ARG; first + length <= LAST_ARG + 1; first += shape.lmul) {
        uint32_t wanted = ((1U << length) - 1) << first;
        if (call->other_taken & wanted)
            continue;
        call->other_taken |= wanted;
        for (uint32_t i = 0; i < shape.fields; i++)
            put_in_group(value, i * size, size, &v[first + i * shape.lmul]);
        return true;
    }
    return false;
}

static uint32_t lmul_for(uint32_t bytes) {
    return max_u32(bytes / ABI_VLEN, 1);
}

// ---- Fixed-length vectors

// The first of the vectors that the struct's members, or its one array, are made of; or NULL.
static const abi_type *repeated_vector(const abi_type *record) {
    const abi_type *first = record->count ? record->members->type : NULL;
    if (record->count == 1 && first->kind == ABI_ARRAY && first->count)
        first = first->element;
    for (uint32_t i = 1; i < record->count; i++)
        if (record->members[i].type->kind != ABI_VECTOR)
            return NULL;
    return first && first->kind == ABI_VECTOR ? first : NULL;
}

static bool has_unequal_members(const abi_type *record) {
    for (uint32_t i = 1; i < record->count; i++)
        if (record->members[i].type->size != record->members->type->size)
            return true;
    return false;
}

static bool holds_only_vectors(const abi_type *type) {
    type = bare(type);
    if (type->kind == ABI_VECTOR || facts_of(type)->scalars == 0)
        return true;
    for (uint32_t i = 0; type->kind == ABI_STRUCT && i < type->count; i++)
        if (!(type->members[i].bitfield && !type->members[i].width) &&
            !holds_only_vectors(type->members[i].type))
            return false;
    return type->kind == ABI_STRUCT ||
           (type->kind == ABI_ARRAY && holds_only_vectors(type->element));
}

static tuple fixed_tuple(abi_value *value) {
    const abi_type *type = bare(value->type);
    if (!uses_feature(type, FEATURE_VECTOR) || !holds_only_vectors(type) ||
        type->size > LARGEST_GROUP * ABI_VLEN || uses_feature(type, FEATURE_ZERO_LENGTH))
        return (tuple){0, 0};
    const abi_type *vector = type->kind == ABI_STRUCT ? repeated_vector(type) : type;
    if (vector && vector != type && has_unequal_members(type))
        return (tuple){0, 0};
    bool is_adjusted = facts_of(type)->features >> FEATURE_ANONYMOUS;
    tuple shape = {0, 0};
    if (vector && vector->kind == ABI_VECTOR && !is_adjusted)
        shape = (tuple){type->size / vector->size, lmul_for(vector->size)};
    bool is_array_at_limit =
        shape.fields > 1 && type->count == 1 && type->size == LARGEST_GROUP * ABI_VLEN;
    if (!shape.fields || shape.fields * shape.lmul > LARGEST_GROUP || is_array_at_limit) {
        cite(value, &rules[FIXED_OTHER]);
        return (tuple){0, 0};
    }
    cite(value, &rules[type == vector ? FIXED : FIXED_STRUCT]);
    return shape;
}

// ---- Either

static bool is_fixed_variant(const call *call) {
    return call->signature->convention == ABI_RISCV_VLS_CC_128;
}

bool abi_rvv_pass(call *call, abi_value *value, bool vararg) {
    const abi_type *type = value->type;
    tuple shape = {0, 0};
    bool is_mask = is_scalable(type) && type->element->kind == ABI_BOOL;
    if (is_scalable(type))
        shape = (tuple){type->count, is_mask ? 1 : lmul_for(type->lanes * type->element->size)};
    else if (is_fixed_variant(call))
        shape = fixed_tuple(value);
    if (!shape.fields)
        return false;
    if (is_mask && !vararg && !(call->other_taken & 1)) {
        call->other_taken |= 1;
        cite(value, &rules[FIRST_MASK]);
        put_in_group(value, 0, type->size, scalable_bank(call, ABI_BANK_SCALABLE));
        return true;
    }
    value->by_reference = vararg || !take_run(call, value, shape);
    cite(value, &rules[value->by_reference ? BY_REFERENCE : GROUP]);
    return true;
}

void abi_rvv_preserve(call *call) {
    if (!is_fixed_variant(call) && !has_scalable_in_register(call->placement))
        return;
    for (uint32_t number = 1; number < REGISTERS; number++)
        if (number < FIRST_ARG || number > LAST_ARG)
            abi_preserve_too(call, scalable_bank(call, ABI_BANK_SCALABLE) + number,
                             &rules[PRESERVED]);
}
