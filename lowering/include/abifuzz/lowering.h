// Predicts the layout of C and C++ types, and where a call puts its arguments and its result.
//
//     abi_types *types = abi_types_new(abi_target_find("riscv64"), 0);
//     const abi_type *real = abi_basic(types, ABI_DOUBLE);
//     abi_signature f = {.result = real, .args = &(abi_arg){.type = real}, .arg_count = 1};
//     abi_placement *placement = abi_lower(types, &f, 0);
//     puts(placement->args[0].pieces[0].reg->name); // fa0
//     abi_placement_free(placement);
//     abi_types_free(types);
//
// The library does no I/O and has no global state. Sizes and offsets are in bytes unless they say
// otherwise. Later releases add enumerators and fields, so use designated initialisers.
#ifndef ABIFUZZ_LOWERING_H
#define ABIFUZZ_LOWERING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// ---- Targets and rules

typedef struct abi_target abi_target;

// The target with this name, alias or triple, or NULL.
const abi_target *abi_target_find(const char *name);
// If that is NULL because the triple's system has an ABI of its own: how it differs. Otherwise
// NULL.
const char *abi_target_refusal(const char *triple);
// Enumerates the targets, but for a system's small variant of one: NULL after the last.
const abi_target *abi_target_at(size_t index);
const char *abi_target_name(const abi_target *target);
// The bit to give abi_lower() when a compiler predefines `macro` (say "__AVX__"), or 0 if that
// changes nothing about passing.
unsigned abi_target_extension(const abi_target *target, const char *macro);

typedef enum {
    ABI_STATED,      // the specification says so
    ABI_PRACTICE,    // toolchains rely on it, but the specification does not say so
    ABI_UNSPECIFIED, // the specification is silent, and the model only guesses
} abi_basis;

typedef struct {
    const char *id; // "riscv.fp.flatten"
    abi_basis basis;
    const char *text;
    // Where a stated rule is stated: "Section", or "Document: Section" if that is not the target's
    // own specification. NULL for other rules, and for a few that have no source to point at.
    const char *section;
} abi_rule;

// ---- Types
//
// A type, a member, an argument and a signature each have `attributes`: NULL, or those that the
// model does not know, as they stand between `__attribute__((` and `))`. The model then only
// guesses the layout or the placement that they can touch, and says that it is unspecified.

typedef enum {
    ABI_VOID,
    ABI_BOOL,
    ABI_CHAR,
    ABI_SCHAR,
    ABI_UCHAR,
    ABI_SHORT,
    ABI_USHORT,
    ABI_INT,
    ABI_UINT,
    ABI_LONG,
    ABI_ULONG,
    ABI_LLONG,
    ABI_ULLONG,
    ABI_INT128,
    ABI_UINT128,
    ABI_POINTER,
    ABI_FLOAT16,
    ABI_BF16,
    ABI_FLOAT,
    ABI_DOUBLE,
    ABI_LDOUBLE,
    ABI_FLOAT128,
    ABI_EXTERNREF, // only a named argument or a result; its size is that of a handle to it
    // Pointers with a part of their own in a call. Each is only a named argument.
    ABI_STATIC_CHAIN,          // the first, and no parameter in C
    ABI_SWIFT_INDIRECT_RESULT, // the first, of a function that returns nothing else
    ABI_SWIFT_CONTEXT,
    ABI_SWIFT_ERROR, // follows the context. It is the error itself, which the callee may change
    ABI_SWIFT_ASYNC_CONTEXT,
    // The kinds above are basic. Those below come from abi_define(), with the fields named.
    ABI_BITINT = 64,    // count (the N of _BitInt(N))
    ABI_UBITINT,        // count
    ABI_ENUM,           // least, greatest, packed
    ABI_COMPLEX,        // element
    ABI_VECTOR,         // element, count
    ABI_ARRAY,          // element, count (may be 0)
    ABI_FLEXIBLE_ARRAY, // element
    ABI_STRUCT,         // members, count, packed, pack, aligned
    ABI_UNION,          // members, count, packed, pack, aligned
    ABI_ATOMIC,         // element
    ABI_REALIGNED,      // element; aligned, attributes or spelling: a typedef that changes a type
    // Scalable vectors, which are only arguments and results. A mask has elements of _Bool.
    ABI_SVE_VECTOR, // element, lanes, count (of vectors in a tuple, or 1), vector_length
    ABI_RVV_VECTOR, // likewise
} abi_kind;

typedef struct abi_type abi_type;

// C++ is described by the fields that name it, which are zero for C. A class is an ABI_STRUCT or an
// ABI_UNION, whose bases are its first members.

typedef enum {
    ABI_FIELD,
    ABI_OVERLAPPING, // a field with [[no_unique_address]]
    ABI_BASE,
    ABI_VIRTUAL_BASE, // its offset is that in a complete object of the class
} abi_role;

typedef enum {
    ABI_CONSTRUCTOR, // the default constructor, or any other that neither copies nor moves
    ABI_COPY_CONSTRUCTOR,
    ABI_MOVE_CONSTRUCTOR,
    ABI_DESTRUCTOR,
    ABI_COPY_ASSIGNMENT,
    ABI_MOVE_ASSIGNMENT,
} abi_special;

enum { ABI_SPECIAL_COUNT = ABI_MOVE_ASSIGNMENT + 1 };

typedef enum {
    ABI_IMPLICIT, // the class does not declare it
    ABI_DEFAULTED,
    ABI_DEFAULTED_MUTABLE, // S(S &) = default
    ABI_PROVIDED,          // by the user
    ABI_DELETED,
} abi_definition;

typedef struct {
    bool is_class; // so that it has a size though it has no members. Any other sign of C++ sets it
    bool has_virtual_function;
    bool trivial_abi; // [[clang::trivial_abi]]
    // Classes that are described alike are one type unless this differs. That matters to bases and
    // to empty classes, since no two objects of one type share an address.
    uint32_t identity;
    abi_definition special[ABI_SPECIAL_COUNT];
} abi_class;

// An ABI_REALIGNED type with one of these needs no other field. Its element is computed.
typedef enum {
    ABI_NO_CXX_SCALAR,
    ABI_REFERENCE, // only a named argument or a result
    ABI_THIS,      // only the first argument, which makes the function a member
    ABI_NULLPTR,
    // On Microsoft's targets, the next two point into a class with at most one base.
    ABI_MEMBER_POINTER, // to a data member
    ABI_METHOD_POINTER,
} abi_cxx_scalar;

typedef struct {
    const abi_type *type;
    const char *name; // optional, for display
    bool unnamed;     // an unnamed bit-field, or an anonymous struct or union
    bool bitfield;
    bool packed;
    uint32_t width;   // of a bit-field, in bits
    uint32_t aligned; // N of aligned(N) or _Alignas(N), or 0

    uint32_t bit_offset; // computed: from the start of the record, in allocation order

    const char *attributes;

    abi_role role;
    uint32_t excess_width; // in C++, the bits that a bit-field has beyond those of its type
} abi_member;

struct abi_type {
    abi_kind kind;
    const char *name; // optional, for display: "struct point", or a typedef's name
    const abi_type *element;
    const abi_member *members;
    uint32_t count;
    bool packed;
    uint32_t pack;     // N of #pragma pack(N), or 0
    uint32_t aligned;  // N of aligned(N), or 0
    int64_t least;     // an enum's least value, or 0 if none is negative
    uint64_t greatest; // an enum's greatest value, or 0 if none is positive

    // Computed, as is an enum's `element`.
    uint32_t size;
    uint32_t align;
    const abi_rule *layout_rule;

    uint32_t lanes;         // of a scalable vector, for each 16 bytes of the vector length
    uint32_t vector_length; // the size of a scalable register: 16 or 32. 0 means 16

    const char *attributes; // of a record, an enum or a typedef
    // Makes a typedef stand for a type that the model lacks, such as "_Decimal64". Its element is
    // then a struct with the same bytes.
    const char *spelling;

    abi_class cxx;
    abi_cxx_scalar cxx_scalar;
};

// Owns the types of one target. One thread at a time may add to it; any number may read it.
typedef struct abi_types abi_types;

enum { ABI_STRICT = 1 }; // follow the letter of the specification where practice differs

// NULL if `target` is NULL or memory ran out.
abi_types *abi_types_new(const abi_target *target, unsigned flags);
void abi_types_free(abi_types *types);
// NULL if the target has no such type.
const abi_type *abi_basic(const abi_types *types, abi_kind kind);
// Copies the description, with its members and names, and lays it out. NULL if it is invalid or
// past a limit, and then abi_types_error() says why.
const abi_type *abi_define(abi_types *types, const abi_type *description);
const char *abi_types_error(const abi_types *types);
// False for a C++ class that the language does not let a call copy. Microsoft's ABI copies some
// all the same: see `keeps_address`.
bool abi_is_trivial_for_calls(const abi_type *type);

// ---- Signatures

typedef struct {
    const abi_type *type; // not void, an array or _Atomic
    const char *name;     // optional, for display
    uint32_t from;        // the relay's parameter that it is passed on from, counted from 1; or 0
    const char *attributes;
} abi_arg;

typedef enum {
    ABI_CONVENTION_C, // the target's own
    ABI_PRESERVE_MOST,
    ABI_PRESERVE_ALL,
    ABI_PRESERVE_NONE,
    ABI_AARCH64_VECTOR_PCS,
    ABI_MS_ABI,
    ABI_SYSV_ABI,
    ABI_SWIFTCALL,
    ABI_SWIFTASYNCCALL,
    ABI_STDCALL,
    ABI_FASTCALL,
    ABI_THISCALL,
    ABI_REGPARM_1,
    ABI_REGPARM_2,
    ABI_REGPARM_3,
    ABI_RISCV_VLS_CC_128,
    // In LLVM's IR, where an aggregate is one value and a _BitInt an integer of that width.
    ABI_LLVM_CCC,
    ABI_LLVM_FASTCC,
    ABI_LLVM_TAILCC,
    ABI_LLVM_INREG,   // ccc, with every scalar argument marked inreg
    ABI_LLVM_FORWARD, // the C convention, through a thunk that forwards all by musttail
    ABI_VECTORCALL,
    ABI_REGCALL,
    ABI_UNPROTOTYPED, // the C convention, from a caller that has only `f()` and so promotes
    ABI_LIBCALL,      // by the compiler itself, to a routine of its runtime library
    // A variadic call, whose callee reads half of the variadic arguments and passes on its va_list,
    // or a copy of that.
    ABI_VA_LIST,
    ABI_VA_COPY,
    // In LLVM's IR, by a caller that builds every argument, or each struct, in its outgoing place.
    ABI_LLVM_INALLOCA,
    ABI_LLVM_PREALLOCATED,
} abi_convention;

typedef enum { ABI_TAIL_NONE, ABI_TAIL_MAY, ABI_TAIL_MUST } abi_tail;

// A function that ends by calling the one described, and returns its result. Its parameters are the
// arguments that name them in `from`. Any other is unused, and is a long; or where the two
// prototypes must match, as C's musttail has it, of the argument's type at its place.
typedef struct {
    abi_tail tail; // ABI_TAIL_NONE if there is no relay
    abi_convention convention;
    uint32_t count; // of its parameters
} abi_relay;

typedef struct {
    const char *name; // optional, for display
    const abi_type *result;
    const abi_arg *args; // the named arguments, then those that one call passes for the `...`
    uint32_t arg_count;
    bool variadic;
    uint32_t vararg_count; // how many of `args` are passed for the `...`
    abi_convention convention;
    abi_relay relay;
    uint32_t vector_length; // as in abi_type, and the same as that of its scalable vectors
    const char *attributes;
    uint32_t libcall; // with ABI_LIBCALL, abifuzz's own number for the routine
} abi_signature;

// ---- Placements

typedef enum {
    ABI_BANK_GENERAL,
    ABI_BANK_FLOAT,
    ABI_BANK_X87,
    ABI_BANK_MMX,
    ABI_BANK_OPERAND,  // the parameters, or the results, of a typed function on a virtual machine
    ABI_BANK_SCALABLE, // RISC-V's vector registers; SVE's predicates
} abi_bank;

typedef struct {
    const char *name;
    abi_bank bank;   // vector registers are in ABI_BANK_FLOAT
    uint32_t number; // within the bank, as instructions encode it
    uint32_t size;   // how much of the register this name covers
} abi_register;

typedef enum {
    ABI_EXTEND_NONE,
    ABI_EXTEND_SIGN,
    ABI_EXTEND_ZERO,
    ABI_EXTEND_NAN_BOX,
    ABI_EXTEND_TO_DOUBLE, // the register holds the float's number as a double
} abi_extend;

// A run of a value's bytes in one place. Bits that no piece or extension covers are undefined. An
// x87 register holds the same number in its own format.
typedef struct {
    uint32_t offset; // in the value
    uint32_t size;
    const abi_register *reg; // NULL on the stack
    // The first byte's offset in the register as stored to memory, or from the stack pointer
    // just before the call instruction.
    uint32_t position;
    abi_extend extension; // of the piece's low `from_bits` bits, to `to_bits` bits
    uint32_t from_bits;
    uint32_t to_bits;
    const abi_rule *extension_rule;
    bool repeats; // an earlier piece holds the same bytes, and the sender fills both
} abi_piece;

enum { ABI_MAX_RULES = 6 };

typedef struct {
    const abi_type *type; // as passed: after the default promotions, for a variadic argument
    // The value is in memory that the caller provides, and the pieces place its address. For the
    // result, that is a hidden argument.
    bool by_reference;
    // For a class of C++: both sides see one object, at one address; the callee ends its life.
    bool keeps_address, callee_destroys;
    const abi_rule *unspecified; // if not NULL, why the pieces are only a guess
    uint32_t piece_count;
    abi_piece *pieces;
    uint32_t rule_count;
    const abi_rule *rules[ABI_MAX_RULES]; // in the order in which they were applied
} abi_value;

typedef enum {
    ABI_OPERAND_I32 = 1,
    ABI_OPERAND_I64,
    ABI_OPERAND_F32,
    ABI_OPERAND_F64,
    ABI_OPERAND_V128,
    ABI_OPERAND_EXTERNREF,
} abi_operand_type;

typedef struct {
    abi_operand_type *types; // by the number of a register in ABI_BANK_OPERAND
    uint32_t count;
} abi_operands;

typedef struct {
    abi_value result;
    abi_value *args;
    uint32_t arg_count;
    uint32_t stack_size;  // of the argument area, rounded to a slot
    uint32_t stack_kept;  // bytes at the bottom of that area which the callee must leave alone
    uint32_t stack_align; // of the stack pointer at the call
    uint32_t callee_pops;
    const abi_rule *stack_rule;
    const abi_register *result_address; // where the callee hands the hidden pointer back, or NULL
    struct {
        const abi_register *reg; // NULL unless the call passes a count of vector registers
        uint32_t least, greatest;
        const abi_rule *rule;
    } vector_count;
    const abi_register *const *preserved; // by the callee, besides the stack pointer
    uint32_t preserved_count;
    const abi_rule *preserved_rule;
    uint32_t copy_align; // of each argument passed by reference, or 0 if only its type says
    const abi_rule *copy_rule;
    // On a virtual machine, the function's type. `types` is NULL on any other target.
    abi_operands parameters, results;
    bool exceeds_machine; // it has more operands than can be run, and the rest are left out
    // If not NULL, stack positions count from the address in here, not from the stack pointer.
    const abi_register *area_address;
    // For a call from a relay: why it cannot be a tail call, or NULL if it can.
    const abi_rule *tail_obstacle;
    // If not 0, the position of one more word of the argument area that the callee must leave
    // alone.
    uint32_t stack_kept_word;
    // Positions on the stack, and `stack_align`, count from this far above the stack pointer.
    uint32_t stack_bias;
} abi_placement;

// Places one call. `extensions` is a set of bits from abi_target_extension(). NULL if it cannot,
// and then abi_lower_error() says why. The placement must not outlive `types`.
abi_placement *abi_lower(const abi_types *types, const abi_signature *signature,
                         unsigned extensions);
// Why abi_lower() gave NULL for this signature, such as "an array is passed by value".
const char *abi_lower_error(const abi_types *types, const abi_signature *signature);
void abi_placement_free(abi_placement *placement);

#ifdef __cplusplus
}
#endif

#endif
