// Records without data. GNU C, Microsoft's C and C++ each have their own rule for their size.
#include "fuzz/generate/sweeper.h"

static abi_member without_width(abi_types *types, abi_kind kind) {
    return (abi_member){abi_basic(types, kind), .unnamed = true, .bitfield = true};
}

static abi_member without_length(abi_types *types, abi_kind kind) {
    return (abi_member){.type = abi_define(types, &(abi_type){.kind = ABI_ARRAY,
                                                              .element = abi_basic(types, kind)})};
}

// The second argument shows whether the first takes a register.
static void pass_before_long(const sweeper *s, const abi_type *type) {
    signature_builder call = {.result = abi_basic(s->types, ABI_VOID)};
    if (!type)
        return;
    builder_append(&call, type);
    builder_append(&call, abi_basic(s->types, ABI_LONG));
    sweep_call(s, &call);
}

signature_list sweep_without_data(abi_types *types, feature_set features) {
    static const abi_type records[] = {
        {.kind = ABI_STRUCT}, {.kind = ABI_UNION}, {.kind = ABI_STRUCT, .aligned = 8}};
    const abi_member none = {0},
                     members[] = {none, without_width(types, ABI_CHAR),
                                  without_width(types, ABI_LONG), without_length(types, ABI_CHAR),
                                  without_length(types, ABI_LONG)};
    signature_list all = {0};
    sweeper s = {types, features, .signatures = &all};
    for (size_t i = 0; i < COUNT_OF(members); i++)
        for (size_t k = 0; k < COUNT_OF(records); k++)
            pass_before_long(&s, record_of(types, records[k], members[i], none, none));
    return all;
}
