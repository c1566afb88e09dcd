#include "lowering/shared/homogeneous.h"

#include "lowering/cxx/microsoft.h"

enum { MOST_MEMBERS = 4 };

static bool has_base(homogeneity *base, const abi_type *type);

// Sets how many bytes the members fill. A class may fill the tail padding of its base.
static bool members_have_base(homogeneity *base, const abi_type *record, uint32_t *filled) {
    *filled = 0;
    for (uint32_t i = 0; i < record->count; i++) {
        const abi_member *member = &record->members[i];
        if (member->bitfield && member->width)
            return false;
        uint32_t size = member->bitfield ? 0 : member->type->size;
        bool is_hollow = record->kind == ABI_UNION && size && uses_cxx(member->type) &&
                         !facts_of(member->type)->scalars;
        base->has_empty_in_union |= is_hollow;
        size = is_hollow || is_empty_component(member) ? 0 : size;
        if (size == 0)
            base->has_zero_size_member = true;
        else if (member->role && is_record(member->type)
                     ? !members_have_base(base, member->type, &size)
                     : !has_base(base, member->type))
            return false;
        base->fills_padded_base |= size && size < member->type->size;
        *filled = record->kind == ABI_UNION ? max_u32(*filled, size) : *filled + size;
    }
    return true;
}

// Padding breaks homogeneity: the members must fill the record.
static bool record_has_base(homogeneity *base, const abi_type *record) {
    uint32_t filled;
    if (class_facts_of(record)->is_microsoft && !abi_microsoft_may_be_homogeneous(record))
        return false;
    return members_have_base(base, record, &filled) && filled == record->size;
}

static bool has_base(homogeneity *base, const abi_type *type) {
    type = bare(type);
    if (is_record(type))
        return record_has_base(base, type);
    if (type->kind == ABI_ARRAY || type->kind == ABI_COMPLEX)
        return has_base(base, type->element);
    if (!is_real(type) && !is_short_vector(type))
        return false;
    base->has_bf16 |= type->kind == ABI_BF16;
    if (base->size == 0) {
        base->size = type->size;
        base->vector = type->kind == ABI_VECTOR;
    }
    return base->size == type->size && base->vector == (type->kind == ABI_VECTOR);
}

homogeneity abi_homogeneity(const abi_type *type) {
    homogeneity base = {0};
    return has_base(&base, type) && type->size <= MOST_MEMBERS * base.size ? base
                                                                           : (homogeneity){0};
}
