// Each scalar type by itself, repeated, as a bit-field and at other alignments.
#include "fuzz/generate/sweeper.h"
#include "fuzz/signature/type_edit.h"

static const abi_type *packed_after(abi_types *types, const abi_type *first, const abi_type *type) {
    return record_of(types, (abi_type){.kind = ABI_STRUCT, .packed = true},
                     (abi_member){.type = first}, (abi_member){.type = type}, (abi_member){0});
}

static const abi_type *one_bit_of(abi_types *types, const abi_type *type) {
    abi_member bit = {.type = type, .bitfield = true, .width = 1}, none = {0};
    return is_integer(type) ? record_of(types, (abi_type){.kind = ABI_STRUCT}, bit, none, none)
                            : NULL;
}

static void sweep_scalar(const sweeper *s, const abi_type *type) {
    if (!type)
        return;
    abi_types *types = s->types;
    const abi_type *byte = abi_basic(types, ABI_CHAR);
    const abi_type *forms[] = {
        type,
        struct_of(types, type, 1),
        struct_of(types, type, 3),
        one_bit_of(types, type),
        pair_of(types, realigned(types, type, 2 * type->align), type),
        pair_of(types, byte, realigned(types, type, 1)),
        packed_after(types, byte, type),
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        pass_in_each_role(s, forms[i]);
    pass_in_last_register(s, type);
    pass_on_stack(s, forms, COUNT_OF(forms));
}

// The widths of _BitInt are the least, and those on both sides of a byte and of a register. They
// are unsigned and signed in turn.
void for_each_scalar(const sweeper *s, void (*sweep)(const sweeper *s, const abi_type *type)) {
    static const abi_kind kinds[] = {ABI_BOOL,  ABI_CHAR,   ABI_SHORT,   ABI_INT,
                                     ABI_LLONG, ABI_INT128, ABI_FLOAT16, ABI_BF16,
                                     ABI_FLOAT, ABI_DOUBLE, ABI_LDOUBLE, ABI_FLOAT128};
    static const uint32_t widths[] = {1, 2, 8, 9, 17, 31, 32, 33, 64, 65, 129};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        sweep(s, abi_basic(s->types, kinds[i]));
    for (size_t i = 0; i < COUNT_OF(widths); i++)
        sweep(s, abi_define(s->types, &(abi_type){.kind = i % 2 ? ABI_BITINT : ABI_UBITINT,
                                                  .count = widths[i]}));
}

void sweep_scalars(const sweeper *s) {
    for_each_scalar(s, sweep_scalar);
}
