// C++ classes, by the Itanium C++ ABI: https://itanium-cxx-abi.github.io/cxx-abi/abi.html
//
// A class is a record that uses a feature of C++, itself or in a part. Any other record is the same
// in both languages. This folder has what the language says of a class (class.c), its layout
// (layout.c), and how it is passed (call.c). microsoft.h has Microsoft's ABI for the last two.
#pragma once

#include "lowering/layout.h"

enum { MAX_VIRTUAL_BASES = 64 };

// When several rules shape one class, the last in this order is cited.
typedef enum {
    CXX_LAYOUT_SCALAR,
    CXX_LAYOUT_CLASS,
    CXX_LAYOUT_VIRTUAL,
    CXX_LAYOUT_WIDE_BITFIELD,
    CXX_LAYOUT_POD_TAIL,
    CXX_LAYOUT_WIDEST_BITFIELD,
    CXX_LAYOUT_DOUBTFUL_POD,
    CXX_LAYOUT_PACKED,
    CXX_NON_TRIVIAL,
    CXX_NON_TRIVIAL_RESULT,
    CXX_DESTRUCTION,
    CXX_TRIVIAL_ABI,
    CXX_THIS,
    CXX_EMPTY_RESULT,
    CXX_ARM_EMPTY,
    CXX_LARGER_EMPTY,
    CXX_PADDED_BASE,
    CXX_NULLPTR,
    CXX_MINGW_THIS,
    CXX_BASE_AS_MEMBER,
    CXX_NON_TRIVIAL_PART,
    CXX_WIDE_BITFIELD,
    CXX_EMPTY_IN_UNION,
    CXX_EMPTY_ALIGNS,
    CXX_EMPTY_IN_MEMORY,
    CXX_ONLY_MEMBER,
    CXX_NO_SUPPLEMENT,
    CXX_RULE_COUNT,
} cxx_rule;

extern const abi_rule abi_cxx_rules[CXX_RULE_COUNT];

static inline bool uses_cxx(const abi_type *type) {
    return facts_of(type)->features & FEATURES_CXX;
}

static inline bool is_class(const abi_type *type) {
    return is_record(type) && uses_cxx(type);
}

static inline bool is_base(const abi_member *member) {
    return member->role == ABI_BASE || member->role == ABI_VIRTUAL_BASE;
}

static inline bool is_member_pointer(const abi_type *type) {
    return type->cxx_scalar == ABI_MEMBER_POINTER || type->cxx_scalar == ABI_METHOD_POINTER;
}

static inline bool is_method(const abi_signature *signature) {
    return signature->arg_count && signature->args->type->cxx_scalar == ABI_THIS;
}

// Of what the type is, or is an array of. A type of C has the facts of a POD.
static inline const class_facts *class_facts_of(const abi_type *type) {
    while (is_array(type) || type->kind == ABI_REALIGNED)
        type = type->element;
    return &facts_of(type)->of_class;
}

static inline bool is_empty_class(const abi_type *type) {
    return facts_of(bare(type))->of_class.is_empty;
}

// An empty base or an empty data member, which needs no bytes of its own.
static inline bool is_empty_component(const abi_member *member) {
    return member->role != ABI_FIELD && is_empty_class(member->type);
}

// It has a size but no value, and that is the doing of empty classes alone.
static inline bool holds_only_classes(const abi_type *type) {
    return uses_cxx(type) && !facts_of(type)->scalars &&
           !uses_feature(type, FEATURE_UNNAMED_BITFIELD);
}

// Whether a copy of its bytes is a copy of it, from an lvalue and from an rvalue.
static inline bool is_plainly_copied(const abi_type *type) {
    const class_facts *facts = class_facts_of(type);
    return !facts->copy && !facts->move && !facts->destructor;
}

// Whether va_arg can read it, and va_start follow it. C++ passes a void * for nullptr.
static inline bool may_be_variadic(const abi_type *type) {
    return is_plainly_copied(type) && type->cxx_scalar != ABI_REFERENCE &&
           type->cxx_scalar != ABI_NULLPTR;
}

// Whether no trivial constructor can make one from another, or its end needs a destructor.
static inline bool needs_construction(const abi_type *type) {
    return !abi_is_trivial_for_calls(type) || class_facts_of(type)->is_relocated;
}

// ---- class.c

// Whether a record has no members but zero-width bit-fields. C gives such a one no size, and C++ a
// byte.
bool abi_is_memberless(const abi_type *record);
bool abi_has_no_data(const abi_type *record); // its members may also be of no size
// Each is NULL, or what is wrong.
const char *abi_class_flaw(const abi_type *record);
const char *abi_cxx_parameter_flaw(const abi_signature *signature);
// Works out what the language says of a class whose other facts are known. Returns a flaw, or NULL.
const char *abi_study_class(const abi_types *types, type_node *node);
// How many user-provided destructors run when an object ends, in it and in its parts.
uint32_t abi_count_destructors(const abi_type *type);
// How many named members a class has, with those of its bases. Its own are numbered after theirs.
uint32_t abi_count_names(const abi_type *record);
uint32_t abi_count_inherited_names(const abi_type *record);
// How many of its bases, direct or not, have that type.
uint32_t abi_count_bases(const abi_type *type, const abi_type *base);

// ---- layout.c

// Lists the virtual bases in `room`, which holds MAX_VIRTUAL_BASES. False if they are more.
bool abi_list_virtual_bases(type_node *node, virtual_base *room);
extent abi_lay_out_class(const abi_types *types, type_node *node, abi_member *members);

// ---- call.c

struct call;

// What a target's own documents add to the Itanium ABI.
typedef struct {
    const char *const *targets;
    feature_set lacks;
    bool is_microsoft;       // its ABI is not Itanium's at all
    bool returns_aggregates; // and the test of a result is that of Windows on Arm
    bool has_thiscall;       // as the convention of member functions
    bool has_c_rules;        // its trivial classes follow its rules for C; otherwise nothing says
    bool empty_is_byte;      // as a parameter
    bool byte_at_any_size;   // some toolchain heeds that of a larger empty class too
    bool int128_is_integral; // for the alignment of a wide bit-field
    bool has_later_pod;      // it keeps the tail padding of what is a POD only since C++11
} cxx_supplement;

const cxx_supplement *abi_cxx_supplement(const abi_target *target);
// The rule that says which side destroys a value.
const abi_rule *abi_destruction_rule(const abi_target *target);
void abi_lower_with_classes(struct call *call);
