// Where Microsoft's rules for laying out types replace those of System V.
#pragma once

#include "lowering/layout.h"

typedef enum {
    MICROSOFT_ENUM,
    MICROSOFT_ODD_ENUM,
    MICROSOFT_BITINT,
    // When several rules shape one record, the last in this order is cited.
    MICROSOFT_RECORD,
    MICROSOFT_BITFIELD,
    MICROSOFT_ALIGNED,
    MICROSOFT_PACKED,
    MICROSOFT_LONE_ZERO_WIDTH,
    MICROSOFT_UNION_BITFIELD,
    MICROSOFT_ADJUSTED_BITFIELD,
    MICROSOFT_GNU_ALIGNMENT,
    MICROSOFT_EMPTY,
    MICROSOFT_RULE_COUNT,
} microsoft_rule;

extern const abi_rule abi_microsoft_layout_rules[MICROSOFT_RULE_COUNT];

// A record while its members are placed, by C's rules or among those of a class.
typedef struct {
    const abi_type *record;
    bool strict;
    bool gnu;      // only the bit-fields are Microsoft's, and the rest is as in GNU C
    uint64_t size; // so far, with the whole of an open unit
    uint32_t align;
    uint32_t unit_size; // of the unit that the last member, a bit-field, left open; or 0
    uint32_t free_bits; // in that unit
    microsoft_rule rule;
    const abi_rule *unspecified; // an unspecified rule that shapes a member's type
} microsoft_builder;

microsoft_builder abi_start_microsoft_record(const abi_types *types, const abi_type *record);
void abi_add_microsoft_member(microsoft_builder *builder, abi_member *member);
const abi_rule *abi_microsoft_record_rule(const microsoft_builder *builder);

// The declared alignment that no packing lowers, or 0: of a type as a part of another, and of a
// record's own attribute and members.
uint32_t abi_microsoft_kept_align(const abi_type *type);
uint32_t abi_microsoft_kept_by_members(const abi_type *record);

extent abi_lay_out_microsoft_record(const abi_types *types, type_node *node, abi_member *members);
// For a type that is not a record, to which the common rules gave the extent `common`.
extent abi_amend_for_microsoft(const abi_types *types, type_node *node, extent common);
