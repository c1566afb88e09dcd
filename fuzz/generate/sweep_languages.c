// Records without data. GNU C, Microsoft's C and C++ each have their own rule for their size.
#include "fuzz/generate/sweeper.h"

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
    signature_list all = {0};
    sweeper s = {types, features, .signatures = &all};
    const abi_member none = {0};
    const abi_member members[] = {
        none,
        bits(&s, ABI_CHAR, 0, true),
        bits(&s, ABI_LONG, 0, true),
        {.type = derived(&s, ABI_ARRAY, abi_basic(types, ABI_CHAR), 0)},
        {.type = derived(&s, ABI_ARRAY, abi_basic(types, ABI_LONG), 0)},
    };
    for (size_t i = 0; i < COUNT_OF(members); i++)
        for (size_t k = 0; k < COUNT_OF(records); k++)
            pass_before_long(&s, record_of(types, records[k], members[i], none, none));
    return all;
}
