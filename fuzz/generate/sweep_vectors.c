// Values for the vector registers that only some kinds of call use.
#include "fuzz/generate/sweeper.h"
#include "fuzz/signature/type_edit.h"
#include "lowering/target.h"

static const abi_type *vector_sized(abi_types *types, abi_kind kind, uint32_t size) {
    const abi_type *element = abi_basic(types, kind);
    return element && element->size <= size ? vector_of(types, kind, size / element->size) : NULL;
}

// A struct of them takes a register for each, up to a limit that is four or eight.
static void sweep_homogeneous(const sweeper *s, const abi_type *type) {
    static const uint32_t counts[] = {1, 2, 5};
    pass_until_spilled(s, type);
    for (size_t i = 0; type && i < COUNT_OF(counts); i++)
        pass_until_spilled(s, struct_of(s->types, type, counts[i]));
}

void sweep_fixed_vectors(const sweeper *s) {
    static const abi_kind elements[] = {ABI_CHAR,   ABI_LLONG,   ABI_INT128, ABI_FLOAT16,
                                        ABI_DOUBLE, ABI_LDOUBLE, ABI_FLOAT};
    const abi_type *usual = vector_sized(s->types, ABI_INT, 16);
    for (uint32_t size = 8; size <= 64; size *= 2)
        sweep_homogeneous(s, vector_sized(s->types, ABI_INT, size));
    sweep_homogeneous(s, abi_basic(s->types, ABI_DOUBLE));
    for (size_t i = 0; i < COUNT_OF(elements); i++) {
        const abi_type *other = vector_sized(s->types, elements[i], 16);
        pass_in_each_role(s, other);
        pass_in_each_role(s, pair_of(s->types, usual, other));
    }
}

// NULL if the target lacks that shape.
static const abi_type *scalable_of(abi_types *types, abi_kind kind, uint32_t size, uint32_t count) {
    const abi_type *element = abi_basic(types, kind);
    return abi_define(types, &(abi_type){.kind = abi_types_target(types)->scalable->kind,
                                         .element = element,
                                         .lanes = size / element->size,
                                         .count = count});
}

// Predicates, and vectors of part of a register, of one and of several, alone and in tuples.
void sweep_scalable_vectors(const sweeper *s) {
    static const uint32_t sizes[] = {8, 16, 64}, counts[] = {1, 2, 3};
    if (!abi_types_target(s->types)->scalable)
        return;
    pass_until_spilled(s, scalable_of(s->types, ABI_BOOL, 16, 1));
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        for (size_t k = 0; k < COUNT_OF(counts); k++)
            pass_until_spilled(s, scalable_of(s->types, ABI_INT, sizes[i], counts[k]));
    for (uint32_t count = 1; count <= 2; count++) {
        sweep_behind(s, scalable_of(s->types, ABI_INT, 16, count));
        pass_until_stacked(s, scalable_of(s->types, ABI_INT, 16, count));
    }
}
