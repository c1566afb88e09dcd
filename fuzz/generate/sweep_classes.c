// Each way to combine two parts of a class, with each kind of scalar in it; and each definition of
// each special member function.
#include "fuzz/generate/sweeper.h"
#include "fuzz/signature/type_edit.h"
#include "lowering/cxx/class.h"

// NULL if a part is missing, or C++ has no such class.
static const abi_type *class_of(const sweeper *s, abi_type record, abi_member first,
                                abi_member second) {
    record.cxx.is_class = true;
    return first.type && second.type ? record_of(s->types, record, first, second, (abi_member){0})
                                     : NULL;
}

// A result and an argument are apart, since a fault in one would hide the other.
static void pass(const sweeper *s, const abi_type *type) {
    if (!type || !is_class(type) || facts_of(type)->features & ~s->features)
        return;
    signature_builder returning = {.result = type};
    signature_builder passing = {.result = abi_basic(s->types, ABI_VOID)};
    builder_append(&passing, type);
    builder_append(&passing, abi_basic(s->types, ABI_LONG));
    PUSH(*s->signatures, builder_finish(s->types, &passing));
    PUSH(*s->signatures, builder_finish(s->types, &returning));
}

// As a base, a member or one that may overlap, before a field.
static void pass_as_each_part(const sweeper *s, const abi_type *part, const abi_type *field,
                              bool packed) {
    for (abi_role role = ABI_FIELD; role <= ABI_VIRTUAL_BASE; role++)
        pass(s, class_of(s, (abi_type){.kind = ABI_STRUCT, .packed = packed},
                         (abi_member){.type = part, .role = role}, (abi_member){.type = field}));
}

static void sweep_scalar(const sweeper *s, const abi_type *scalar) {
    const abi_type *empty =
        abi_define(s->types, &(abi_type){.kind = ABI_STRUCT, .cxx.is_class = true});
    pass_as_each_part(s, empty, scalar, false);
    pass_as_each_part(s, struct_of(s->types, scalar, 1), scalar, false);
    pass(s, class_of(s, (abi_type){.kind = ABI_UNION}, (abi_member){.type = empty},
                     (abi_member){.type = scalar}));
}

// The class has tail padding, so that it shows whether it is a POD.
static void sweep_function(const sweeper *s, abi_special function, abi_definition definition) {
    const abi_type *byte = abi_basic(s->types, ABI_CHAR);
    abi_type record = {.kind = ABI_STRUCT};
    record.cxx.special[function] = definition;
    const abi_type *own = class_of(s, record, (abi_member){.type = abi_basic(s->types, ABI_SHORT)},
                                   (abi_member){.type = byte});
    pass(s, own);
    pass(s, own ? struct_of(s->types, own, 1) : NULL);
    pass(s, class_of(s, (abi_type){.kind = ABI_STRUCT}, (abi_member){.type = own, .role = ABI_BASE},
                     (abi_member){.type = byte}));
    if (function == ABI_CONSTRUCTOR)
        pass_as_each_part(s, own, byte, true);
}

void sweep_classes(signature_list *signatures, abi_types *types, feature_set features) {
    static const abi_kind kinds[] = {ABI_INT, ABI_FLOAT, ABI_DOUBLE, ABI_LDOUBLE};
    sweeper s = {types, abi_type_features(abi_types_target(types), features),
                 .signatures = signatures};
    if (!(s.features & FEATURES_CXX))
        return;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        sweep_scalar(&s, abi_basic(types, kinds[i]));
    for (uint32_t lanes = 2; lanes <= 8; lanes *= 2)
        sweep_scalar(&s, abi_define(types, &(abi_type){.kind = ABI_VECTOR,
                                                       .element = abi_basic(types, ABI_FLOAT),
                                                       .count = lanes}));
    for (abi_special function = 0; (int)function < ABI_SPECIAL_COUNT; function++)
        for (abi_definition definition = ABI_DEFAULTED; definition <= ABI_DELETED; definition++)
            sweep_function(&s, function, definition);
}
