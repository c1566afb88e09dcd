// Small records that have one or two unusual things: each kind of member beside each kind of
// neighbour, each way to align or wrap a record, and each way to place a bit-field.
#include "fuzz/generate/sweeper.h"
#include "fuzz/signature/type_edit.h"

#include <stdlib.h>

static const abi_type a_struct = {.kind = ABI_STRUCT}, a_union = {.kind = ABI_UNION};
static const abi_type a_packed_struct = {.kind = ABI_STRUCT, .packed = true};
static const abi_member none;

static abi_member basic(const sweeper *s, abi_kind kind) {
    return (abi_member){.type = abi_basic(s->types, kind)};
}

static const abi_type *pair(const sweeper *s, abi_member first, abi_member second) {
    return first.type && second.type ? record_of(s->types, a_struct, first, second, none) : NULL;
}

static const abi_type *holding(const sweeper *s, const abi_type *type) {
    return type ? struct_of(s->types, type, 1) : NULL;
}

// ---- Members

static void add_typed(member_list *list, const abi_type *const *types, size_t count) {
    for (size_t i = 0; i < count; i++)
        PUSH(*list, (abi_member){.type = types[i]});
}

static void add_wide_members(const sweeper *s, member_list *list) {
    abi_types *types = s->types;
    const abi_type *integer = abi_basic(types, ABI_INT), *real = abi_basic(types, ABI_FLOAT);
    const abi_type *all[] = {
        abi_basic(types, ABI_FLOAT16),    abi_basic(types, ABI_INT128),
        abi_basic(types, ABI_LDOUBLE),    abi_basic(types, ABI_FLOAT128),
        derived(s, ABI_BITINT, NULL, 17), derived(s, ABI_BITINT, NULL, 129),
        derived(s, ABI_COMPLEX, real, 0), derived(s, ABI_COMPLEX, integer, 0),
        derived(s, ABI_ATOMIC, real, 0),  derived(s, ABI_ARRAY, real, 1),
        vector_of(types, ABI_CHAR, 2),    vector_of(types, ABI_FLOAT, 1),
        vector_of(types, ABI_FLOAT, 2),   vector_of(types, ABI_LLONG, 1),
        vector_of(types, ABI_DOUBLE, 1),  vector_of(types, ABI_INT, 4),
        vector_of(types, ABI_LDOUBLE, 1), vector_of(types, ABI_INT128, 1),
        vector_of(types, ABI_INT, 8),     vector_of(types, ABI_FLOAT16, 2),
        derived(s, ABI_BITINT, NULL, 33), derived(s, ABI_ARRAY, abi_basic(types, ABI_FLOAT16), 2),
    };
    add_typed(list, all, COUNT_OF(all));
}

static void add_hollow_members(const sweeper *s, member_list *list) {
    const abi_type *empty = abi_define(s->types, &a_struct), *real = abi_basic(s->types, ABI_FLOAT);
    const abi_type *all[] = {
        empty,
        abi_define(s->types, &a_union),
        derived(s, ABI_ARRAY, empty, 2),
        derived(s, ABI_ARRAY, real, 0),
        derived(s, ABI_ARRAY, abi_basic(s->types, ABI_INT), 0),
        derived(s, ABI_FLEXIBLE_ARRAY, real, 0),
        record_of(s->types, a_struct, bits(s, ABI_INT, 1, true), none, none),
    };
    add_typed(list, all, COUNT_OF(all));
}

static member_list unusual_members(const sweeper *s) {
    member_list list = {0};
    add_wide_members(s, &list);
    add_hollow_members(s, &list);
    const abi_member bitfields[] = {bits(s, ABI_INT, 1, false),    bits(s, ABI_LLONG, 1, false),
                                    bits(s, ABI_INT128, 1, false), bits(s, ABI_INT, 1, true),
                                    bits(s, ABI_LLONG, 49, true),  bits(s, ABI_INT, 0, true),
                                    bits(s, ABI_LLONG, 0, true)};
    for (size_t i = 0; i < COUNT_OF(bitfields); i++)
        PUSH(list, bitfields[i]);
    return list;
}

static void sweep_alone(const sweeper *s, abi_member member) {
    const abi_type *forms[] = {member.bitfield || is_array(member.type) ? NULL : member.type,
                               record_of(s->types, a_struct, member, none, none)};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        pass_in_each_role(s, forms[i]);
    pass_on_stack(s, forms, COUNT_OF(forms));
}

// A convention mostly asks whether a neighbour is a real, and whether it shares a word.
static void sweep_with_neighbours(const sweeper *s, abi_member member) {
    abi_types *types = s->types;
    abi_member real = basic(s, ABI_FLOAT), integer = basic(s, ABI_INT), far = integer;
    far.aligned = 8;
    const abi_type *forms[] = {
        pair(s, real, member),
        pair(s, member, real),
        pair(s, basic(s, ABI_CHAR), member),
        pair(s, member, basic(s, ABI_DOUBLE)),
        pair(s, member, bits(s, ABI_LLONG, 64, false)),
        pair(s, member, far),
        record_of(types, a_struct, real, member, real),
        record_of(types, a_struct, real, member, basic(s, ABI_FLOAT16)),
        record_of(types, a_struct, integer, real, member),
        record_of(types, a_struct, basic(s, ABI_LONG), real, member),
        record_of(types, a_union, member, real, none),
        record_of(types, a_union, member,
                  (abi_member){.type = derived(s, ABI_ARRAY, abi_basic(types, ABI_DOUBLE), 2)},
                  none),
        record_of(types, a_union, member,
                  (abi_member){.type = derived(s, ABI_ARRAY, integer.type, 3)}, none),
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        pass_in_each_role(s, forms[i]);
    pass_in_last_register(s, forms[0]);
}

// ---- Whole records

static void sweep_wrapped(const sweeper *s, const abi_type *record) {
    if (!record)
        return;
    abi_types *types = s->types;
    abi_type aligned = *record;
    aligned.aligned = 16;
    const abi_type *to_16 = is_record(record) ? abi_define(types, &aligned) : NULL;
    aligned.aligned = 32;
    const abi_type *to_32 = is_record(record) ? abi_define(types, &aligned) : NULL;
    const abi_type *atomic = derived(s, ABI_ATOMIC, record, 0);
    const abi_type *forms[] = {
        record,
        to_16,
        to_32,
        realigned(types, record, 16),
        realigned(types, record, 64),
        realigned(types, to_32, 1),
        holding(s, derived(s, ABI_ARRAY, record, 2)),
        record_of(types, a_packed_struct, basic(s, ABI_INT), (abi_member){.type = record}, none),
        holding(s, atomic),
        holding(s, derived(s, ABI_ARRAY, atomic, 2)),
        record_of(types, a_union, (abi_member){.type = record}, basic(s, ABI_LONG), none),
        record_of(types, a_union, (abi_member){.type = record}, basic(s, ABI_DOUBLE), none),
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        pass_in_each_role(s, forms[i]);
    pass_in_last_register(s, record);
    pass_on_stack(s, forms, COUNT_OF(forms));
}

static void sweep_whole_records(const sweeper *s) {
    abi_types *types = s->types;
    abi_member integer = basic(s, ABI_INT), real = basic(s, ABI_FLOAT);
    const abi_type *all[] = {
        abi_define(types, &a_struct),
        struct_of(types, abi_basic(types, ABI_CHAR), 3),
        pair(s, integer, integer),
        pair(s, integer, basic(s, ABI_LONG)),
        pair(s, real, real),
        pair(s, integer, real),
        pair(s, real, basic(s, ABI_DOUBLE)),
        struct_of(types, abi_basic(types, ABI_DOUBLE), 2),
        record_of(types, a_packed_struct, integer, basic(s, ABI_CHAR), none),
        record_of(types, a_struct, bits(s, ABI_LLONG, 1, false), none, none),
        vector_of(types, ABI_INT, 8),
    };
    for (size_t i = 0; i < COUNT_OF(all); i++)
        sweep_wrapped(s, all[i]);
}

// Each length that leaves a part of two words unused, or just overflows them.
static void sweep_arrays(const sweeper *s) {
    static const abi_kind kinds[] = {ABI_CHAR, ABI_FLOAT16, ABI_FLOAT};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const abi_type *element = abi_basic(s->types, kinds[i]);
        for (uint32_t count = 3; element && (count - 1) * element->size <= 16; count += 2)
            pass_in_each_role(s, holding(s, derived(s, ABI_ARRAY, element, count)));
    }
}

// Each kind of element, in a vector of two.
static void sweep_vector_of(const sweeper *s, const abi_type *element) {
    if (element && is_basic(element))
        pass_in_each_role(s, vector_of(s->types, element->kind, 2));
}

// ---- Bit-fields

static void sweep_packings(const sweeper *s, abi_member bitfield) {
    static const abi_type packings[] = {{.kind = ABI_STRUCT},
                                        {.kind = ABI_STRUCT, .packed = true},
                                        {.kind = ABI_STRUCT, .pack = 2}};
    for (size_t i = 0; bitfield.type && i < COUNT_OF(packings); i++) {
        signature_builder call = {.result = abi_basic(s->types, ABI_VOID)};
        builder_append(&call, record_of(s->types, packings[i], basic(s, ABI_CHAR), bitfield, none));
        if (call.count)
            sweep_call(s, &call);
    }
}

// The widths are none, a bit, a whole byte, and the most and too many to share a unit with the byte
// before.
static void sweep_bitfields(const sweeper *s) {
    const abi_member all[] = {bits(s, ABI_INT, 0, true),     bits(s, ABI_INT, 1, true),
                              bits(s, ABI_INT, 1, false),    bits(s, ABI_INT, 8, false),
                              bits(s, ABI_INT, 24, true),    bits(s, ABI_INT, 25, true),
                              bits(s, ABI_LLONG, 56, false), bits(s, ABI_LLONG, 57, false)};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        sweep_packings(s, all[i]);
        for (uint32_t align = 2; align <= 8; align *= 4) {
            abi_member by_attribute = all[i], by_typedef = all[i];
            by_attribute.aligned = align;
            by_typedef.type = realigned(s->types, all[i].type, align);
            sweep_packings(s, by_attribute);
            sweep_packings(s, by_typedef);
        }
    }
}

// ---- All

void sweep_members_alone(const sweeper *s) {
    member_list members = unusual_members(s);
    for (size_t i = 0; i < members.count; i++)
        if (members.items[i].type)
            sweep_alone(s, members.items[i]);
    free(members.items);
}

// A vector of one element is left to the other engines here: it hangs a compiler, for seconds a
// time.
void sweep_members_briefly(const sweeper *s) {
    member_list members = unusual_members(s);
    for (abi_member *each = members.items; each < members.items + members.count; each++)
        if (each->type && !(each->type->kind == ABI_VECTOR && each->type->count == 1))
            pass_in_each_role(s, pair(s, *each, basic(s, ABI_INT)));
    free(members.items);
}

void sweep_records(const sweeper *s) {
    sweep_members_alone(s);
    sweep_bitfields(s);
    sweep_whole_records(s);
    sweep_arrays(s);
    for_each_scalar(s, sweep_vector_of);
    member_list members = unusual_members(s);
    for (size_t i = 0; i < members.count; i++)
        if (members.items[i].type)
            sweep_with_neighbours(s, members.items[i]);
    free(members.items);
}
