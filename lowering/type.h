// What the rest of abifuzz may know of types, beyond the installed interface.
#pragma once

#include "lowering/feature.h"
#include "lowering/target.h"

// Limits. They lie above what real headers pass by value, and bound every walk over a type.
enum {
    MAX_TYPE_SIZE = 65536,
    MAX_TYPE_ALIGN = 4096,
    MAX_TYPE_DEPTH = 64,
    MAX_TYPE_PARTS = 131072, // members and array elements, with nested types expanded
    MAX_ARGS = 255,
    MAX_OPERANDS = 1000,
};

// Of a special member function. RELOCATED is not trivial, but trivial_abi makes it so for calls.
typedef enum { TRIVIAL, RELOCATED, NON_TRIVIAL, DELETED } triviality;
typedef enum { IS_POD, MAY_BE_POD, NOT_POD } pod_status;

typedef struct {
    const abi_type *type;
    uint32_t offset; // in a complete object
} virtual_base;

// Types in whose place some classes are passed.
typedef struct {
    const abi_type *byte;      // a struct of one
    const abi_type *in_memory; // one that no target returns in registers
} class_stand_ins;

// In the words of the Itanium C++ ABI. All are zero for what is no class: see cxx/class.h.
typedef struct {
    bool is_empty, is_dynamic, is_nearly_empty;
    bool is_non_trivial, is_relocated; // for calls; trivial for them only by trivial_abi
    bool has_non_trivial_part;
    bool copies_mutable;                    // its copy constructor takes no const object
    bool runs_constructor;                  // its default constructor is not trivial
    bool runs_assignment, lacks_assignment; // its copy assignment is not trivial; is deleted
    triviality copy, move, destructor;      // `move` is whichever constructor takes an rvalue
    pod_status pod;
    uint32_t dsize, nvsize, nvalign;
    const abi_rule *tail_rule; // if it keeps its tail padding by a rule of its own
    const abi_type *virtual_primary;
    virtual_base *virtual_bases; // direct or not, in inheritance graph order
    uint32_t virtual_base_count;
    const class_stand_ins *stand_ins;
    // For Microsoft's ABI, where a record of C has an `nvsize` too.
    bool is_microsoft;
    bool has_vfptr;                // at its start, for its own virtual functions
    bool starts_empty, ends_empty; // with a class that has no bytes of its own
} class_facts;

typedef struct {
    feature_set features;   // of the type and all that it is made of
    uint32_t bits;          // significant bits of a scalar
    bool is_signed;         // of an integer
    uint32_t natural_align; // before any attribute on the type as a whole
    uint32_t depth;
    uint32_t parts;
    uint32_t scalars;  // named scalar members; an array counts as one element
    uint32_t variants; // how many values it takes to make every union member the active one
    class_facts of_class;
} type_facts;

// Every abi_type that the library hands out is the head of one of these.
typedef struct {
    abi_type type;
    type_facts facts;
} type_node;

const abi_target *abi_types_target(const abi_types *types);
bool abi_types_strict(const abi_types *types);
// Zeroed memory that lives as long as the types do, or NULL.
void *abi_types_alloc(abi_types *types, size_t size);
char *abi_types_strdup(abi_types *types, const char *text);

// As strcmp(), with NULL before any text.
int abi_compare_texts(const char *a, const char *b);
// Equal but for names.
bool abi_same_type(const abi_type *a, const abi_type *b);

// Whether the rule shapes the type or any part of it.
bool abi_uses_layout_rule(const abi_type *type, const abi_rule *rule);

static inline const type_facts *facts_of(const abi_type *type) {
    return &((const type_node *)type)->facts;
}

static inline bool uses_feature(const abi_type *type, feature wanted) {
    return facts_of(type)->features & FEATURE_BIT(wanted);
}

static inline bool is_basic(const abi_type *type) {
    return (int)type->kind < BASIC_KIND_COUNT;
}

static inline bool is_bitint(const abi_type *type) {
    return type->kind == ABI_BITINT || type->kind == ABI_UBITINT;
}

static inline bool is_integer(const abi_type *type) {
    return (type->kind >= ABI_BOOL && type->kind <= ABI_UINT128) || type->kind == ABI_ENUM ||
           is_bitint(type);
}

static inline bool is_real(const abi_type *type) {
    return type->kind >= ABI_FLOAT16 && type->kind <= ABI_FLOAT128;
}

static inline bool uses_real(const abi_type *type) {
    return facts_of(type)->features & FEATURES_REAL;
}

static inline bool is_plain_scalar(const abi_type *type) {
    return is_basic(type) && !(facts_of(type)->features & FEATURES_EXOTIC);
}

static inline bool is_record(const abi_type *type) {
    return type->kind == ABI_STRUCT || type->kind == ABI_UNION;
}

static inline bool is_array(const abi_type *type) {
    return type->kind == ABI_ARRAY || type->kind == ABI_FLEXIBLE_ARRAY;
}

static inline bool is_scalable(const abi_type *type) {
    return type->kind == ABI_SVE_VECTOR || type->kind == ABI_RVV_VECTOR;
}

// A pointer with a part of its own in a call.
static inline bool is_special(const abi_type *type) {
    return type->kind >= ABI_STATIC_CHAIN && type->kind <= ABI_SWIFT_ASYNC_CONTEXT;
}

enum { SHORT_VECTORS = 16, LONG_VECTORS = 32 };

// For the `vector_length` of a type or a signature.
static inline uint32_t vector_bytes(uint32_t vector_length) {
    return vector_length ? vector_length : SHORT_VECTORS;
}

// Of an integer, and so the widest that a bit-field of it can be.
static inline uint32_t value_bits(const abi_type *type) {
    return type->kind == ABI_BOOL ? 1 : facts_of(type)->bits;
}

static inline bool is_anonymous(const abi_member *member) {
    return member->unnamed && !member->bitfield;
}

static inline const abi_type *without_typedefs(const abi_type *type) {
    while (type->kind == ABI_REALIGNED)
        type = type->element;
    return type;
}

// Whether it is a type that the model lacks, under any typedefs.
static inline bool is_spelt(const abi_type *type) {
    while (type->kind == ABI_REALIGNED && !type->spelling)
        type = type->element;
    return type->spelling != NULL;
}

// The type under any aligning typedefs and _Atomic.
static inline const abi_type *bare(const abi_type *type) {
    while (type->kind == ABI_REALIGNED || type->kind == ABI_ATOMIC)
        type = type->element;
    return type;
}

// Compilers differ on whether a typedef's alignment counts for a parameter, so only this is sure.
static inline uint32_t least_alignment(const abi_type *type) {
    uint32_t own = type->kind == ABI_REALIGNED && type->aligned ? type->aligned : type->align;
    uint32_t under = type->kind == ABI_REALIGNED ? least_alignment(type->element) : own;
    return under < own ? under : own;
}

// A register's first byte within its bank, if each register of the bank took `width` bytes.
static inline uint32_t start_in_bank(const abi_target *target, const abi_register *reg,
                                     uint32_t width) {
    const register_bank *bank = &target->banks[reg->bank];
    return reg->number * (bank->overlaid ? reg->size : width) +
           (bank->right_aligned ? width - reg->size : 0);
}

static inline uint32_t named_arg_count(const abi_signature *signature) {
    return signature->arg_count - signature->vararg_count;
}

static inline uint32_t round_up(uint32_t value, uint32_t multiple) {
    return (value + multiple - 1) / multiple * multiple;
}

static inline bool is_power_of_two(uint32_t value) {
    return value && !(value & (value - 1));
}

static inline uint32_t min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static inline uint32_t max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}
