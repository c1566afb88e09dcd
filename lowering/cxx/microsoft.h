// Microsoft's C++ ABI. No one document states it. The pages that the rules cite are in
// https://github.com/MicrosoftDocs/cpp-docs, in docs/cpp and docs/build.
#pragma once

#include "lowering/cxx/class.h"

typedef enum {
    MSCXX_LAYOUT_MEMBER_POINTER,
    // When several rules shape one class, the last in this order is cited.
    MSCXX_LAYOUT_CLASS,
    MSCXX_LAYOUT_EMPTY_BASE,
    MSCXX_LAYOUT_BASE,
    MSCXX_LAYOUT_VIRTUAL_FUNCTION,
    MSCXX_LAYOUT_EMPTY_NEIGHBOURS,
    MSCXX_LAYOUT_VIRTUAL_BASE,
    MSCXX_LAYOUT_ADJUSTED,
    MSCXX_THIS,
    MSCXX_BY_ADDRESS,
    MSCXX_IN_PLACE,
    MSCXX_COPIED,
    MSCXX_DESTRUCTION,
    MSCXX_RESULT_NOT_POD,
    MSCXX_RESULT_MEMBER_NOT_POD,
    MSCXX_RESULT_NOT_AGGREGATE,
    MSCXX_RESULT_OF_MEMBER,
    MSCXX_RESULT_AFTER_THIS,
    MSCXX_RESULT_DOUBTFUL,
    MSCXX_NOT_HOMOGENEOUS,
    MSCXX_DOUBTFUL_HOMOGENEOUS,
    MSCXX_RULE_COUNT,
} microsoft_cxx_rule;

extern const abi_rule abi_microsoft_cxx_rules[MSCXX_RULE_COUNT];

// ---- microsoft_layout.c

extent abi_lay_out_microsoft_class(const abi_types *types, type_node *node, abi_member *members);

// ---- microsoft_call.c

// Whether Windows on Arm lets a class count as a homogeneous aggregate, whatever its members are.
bool abi_microsoft_may_be_homogeneous(const abi_type *record);
void abi_lower_with_microsoft_classes(struct call *call);
