#include "lowering/feature.h"

#include "lowering/convention.h"
#include "lowering/cxx/class.h"

static feature_set member_features(const abi_member *member) {
    static const feature_set by_role[] = {[ABI_OVERLAPPING] = FEATURE(NO_UNIQUE_ADDRESS),
                                          [ABI_BASE] = FEATURE(BASE),
                                          [ABI_VIRTUAL_BASE] = FEATURE(BASE) | FEATURE(VIRTUAL)};
    feature_set set = by_role[member->role] | (member->excess_width ? FEATURE(WIDE_BITFIELD) : 0) |
                      (member->packed ? FEATURE(PACKED) : 0) |
                      (member->aligned ? FEATURE(ALIGNED) : 0) |
                      (member->attributes ? FEATURE(ATTRIBUTE) : 0);
    if (!member->bitfield)
        return set | (member->unnamed ? FEATURE(ANONYMOUS) : 0);
    if (member->width == 0)
        return set | FEATURE(ZERO_WIDTH);
    return set | (member->unnamed ? FEATURE(UNNAMED_BITFIELD) : FEATURE(BITFIELD));
}

static feature_set class_features(const abi_type *record) {
    const abi_class *own = &record->cxx;
    feature_set set = (own->has_virtual_function ? FEATURE(VIRTUAL) : 0) |
                      (own->trivial_abi ? FEATURE(TRIVIAL_ABI) : 0);
    for (int i = 0; i < ABI_SPECIAL_COUNT; i++)
        set |= own->special[i] ? FEATURE(SPECIAL_MEMBERS) : 0;
    if ((set || own->is_class) && !own->has_virtual_function && abi_is_memberless(record))
        set |= FEATURE(EMPTY_CLASS);
    return set;
}

static feature_set record_features(const abi_type *record) {
    feature_set set = class_features(record);
    set |= (record->pack ? FEATURE(PRAGMA_PACK) : 0) | (record->aligned ? FEATURE(ALIGNED) : 0) |
           (record->count || set ? 0 : FEATURE(EMPTY));
    for (uint32_t i = 0; i < record->count; i++)
        set |= member_features(&record->members[i]);
    return set;
}

feature_set abi_own_features(const abi_type *type) {
    if (type->kind == ABI_VOID)
        return 0;
    if (type->cxx_scalar)
        return type->cxx_scalar == ABI_THIS ? FEATURE(METHOD) : FEATURE(CXX_SCALAR);
    if (type->kind == ABI_ARRAY && type->count == 0)
        return FEATURE(ZERO_LENGTH);
    if (is_bitint(type) && type->count > WIDEST_COMMON_BITINT)
        return FEATURE(WIDE_BITINT);
    if (type->spelling || (type->kind == ABI_REALIGNED && !type->aligned))
        return FEATURE(ATTRIBUTE);
    return FEATURE_BIT(abi_kinds[type->kind].feature) |
           (type->attributes ? FEATURE(ATTRIBUTE) : 0) | (type->packed ? FEATURE(PACKED) : 0) |
           (is_record(type) ? record_features(type) : 0);
}

feature_set abi_target_features(const abi_target *target) {
    feature_set set = FEATURES_OF_TYPES;
    for (int kind = ABI_BOOL; kind <= ABI_EXTERNREF; kind++)
        if (target->data.basic[kind].size == 0)
            set &= ~FEATURE_BIT(abi_kinds[kind].feature);
    return set;
}

feature_set abi_cxx_features(const abi_target *target) {
    return FEATURES_CXX & ~abi_cxx_supplement(target)->lacks;
}

feature_set abi_type_features(const abi_target *target, feature_set wanted) {
    return wanted &
           (abi_target_features(target) | (wanted & FEATURES_CXX ? abi_cxx_features(target) : 0));
}

bool abi_has_call_attributes(const abi_signature *signature) {
    for (uint32_t i = 0; i < signature->arg_count; i++)
        if (signature->args[i].attributes)
            return true;
    return signature->attributes != NULL;
}

feature_set abi_signature_features(const abi_signature *signature) {
    feature_set set = facts_of(signature->result)->features;
    set |= abi_has_call_attributes(signature) ? FEATURE(ATTRIBUTE) : 0;
    for (uint32_t i = 0; i < signature->arg_count; i++)
        set |= facts_of(signature->args[i].type)->features;
    if (signature->relay.tail)
        set |= abi_conventions[signature->relay.convention].features;
    if (signature->relay.tail == ABI_TAIL_MAY)
        set |= FEATURE(TAILCALL);
    else if (must_match_tail_caller(signature))
        set |= FEATURE(MUSTTAIL);
    return set | abi_conventions[signature->convention].features |
           (signature->variadic ? FEATURE(VARARGS) : 0);
}
