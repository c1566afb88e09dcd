// Calls with classes in Microsoft's ABI. These rules say which values go by address, and leave the
// rest to the target's rules for C.
#include "lowering/call.h"
#include "lowering/cxx/microsoft.h"
#include "lowering/shared/homogeneous.h"

// clang-format off
const abi_rule abi_microsoft_cxx_rules[MSCXX_RULE_COUNT] = {
    [MSCXX_LAYOUT_MEMBER_POINTER] = PRACTICE("mscxx.layout.member-pointer",
        "in a class with at most one base, a pointer to a data member is an int, and one to a "
        "member function is a pointer; Microsoft says only that these are the smallest"),
    [MSCXX_LAYOUT_CLASS] = STATED("mscxx.layout.class", "Microsoft: empty_bases",
        "a class without bases or virtual functions is laid out as a struct of C, but that an empty "
        "one has one byte"),
    [MSCXX_LAYOUT_EMPTY_BASE] = STATED("mscxx.layout.empty-base", "Microsoft: empty_bases",
        "an empty base lies at the next offset and takes no room, but one byte parts two that are "
        "neighbours"),
    [MSCXX_LAYOUT_BASE] = PRACTICE("mscxx.layout.base",
        "bases come in their order before the fields, and keep their tail padding; Microsoft only "
        "draws examples"),
    [MSCXX_LAYOUT_VIRTUAL_FUNCTION] = PRACTICE("mscxx.layout.virtual-function",
        "a class with virtual functions starts with the bases that have a pointer to their table, "
        "or else with one of its own, padded to the alignment of the class"),
    [MSCXX_LAYOUT_EMPTY_NEIGHBOURS] = UNSPECIFIED("mscxx.layout.empty-neighbours",
        "Microsoft parts two empty bases, and does not say whether it parts two that only end and "
        "start with an empty class"),
    [MSCXX_LAYOUT_VIRTUAL_BASE] = UNSPECIFIED("mscxx.layout.virtual-base",
        "Microsoft does not say where virtual bases lie, or the pointer by which they are found"),
    [MSCXX_LAYOUT_ADJUSTED] = UNSPECIFIED("mscxx.layout.adjusted",
        "Microsoft does not say how packing or a declared alignment bears on a base, or on the "
        "pointer to a table"),
    [MSCXX_THIS] = PRACTICE("mscxx.this",
        "`this` is passed as a first parameter; Microsoft says so only of x86, and of results on "
        "Arm"),
    [MSCXX_BY_ADDRESS] = PRACTICE("mscxx.by-address",
        "on a 64-bit target, a class whose copy constructor is not trivial or is deleted, or that "
        "has a destructor and is too large for registers, is passed by the address of the object "
        "itself; Microsoft goes by size alone"),
    [MSCXX_IN_PLACE] = PRACTICE("mscxx.in-place",
        "on x86, a class that is not trivial for calls is constructed in its place among the "
        "stacked arguments"),
    [MSCXX_COPIED] = PRACTICE("mscxx.copied",
        "on a 64-bit target, any other class is copied as in C, though it has a destructor or a "
        "move constructor"),
    [MSCXX_DESTRUCTION] = PRACTICE("mscxx.destruction",
        "the callee destroys each argument, and the caller the result, once"),
    [MSCXX_RESULT_NOT_POD] = STATED("mscxx.result.not-pod",
        "x64 calling convention: Return values; Argument Passing and Naming Conventions",
        "a class that is no POD of C++03 is returned through a hidden first argument, which is "
        "handed back"),
    [MSCXX_RESULT_MEMBER_NOT_POD] = STATED("mscxx.result.member-not-pod",
        "x64 calling convention: Return values; Argument Passing and Naming Conventions",
        "a class is returned in registers only if its members are PODs of C++03 too"),
    [MSCXX_RESULT_NOT_AGGREGATE] = STATED("mscxx.result.not-aggregate",
        "Overview of ARM64 ABI conventions: Return values",
        "a class that is no aggregate of C++14, or whose copy assignment or destructor is not "
        "trivial, is returned through an address in x0, which is handed back"),
    [MSCXX_RESULT_OF_MEMBER] = STATED("mscxx.result.of-member",
        "Overview of ARM64 ABI conventions: Return values",
        "a member function returns any class through an address in x1, which is handed back in x0"),
    [MSCXX_RESULT_AFTER_THIS] = PRACTICE("mscxx.result.after-this",
        "on x86 and x64, a member function returns any class through an address that follows "
        "`this`; Microsoft's page for x64 has that address first"),
    [MSCXX_RESULT_DOUBTFUL] = UNSPECIFIED("mscxx.result.doubtful",
        "Microsoft's tests of a result do not say how defaulted, deleted and move functions count, "
        "nor on Arm a member that cannot be copied trivially"),
    [MSCXX_NOT_HOMOGENEOUS] = STATED("mscxx.not-homogeneous",
        "Overview of ARM64 ABI conventions: Return values",
        "a class is not homogeneous if it has an empty part, or a default constructor, a copy "
        "assignment or a destructor that is not trivial"),
    [MSCXX_DOUBTFUL_HOMOGENEOUS] = UNSPECIFIED("mscxx.doubtful-homogeneous",
        "Microsoft does not say whether a move assignment keeps a class from being homogeneous"),
};
// clang-format on

static const abi_rule *const rules = abi_microsoft_cxx_rules;

static bool is_arm(const call *call) {
    return abi_cxx_supplement(call->target)->returns_aggregates;
}

static uint32_t word_of(const call *call) {
    return call->target->data.basic[ABI_POINTER].size;
}

// ---- Homogeneous aggregates

bool abi_microsoft_may_be_homogeneous(const abi_type *record) {
    const class_facts *facts = class_facts_of(record);
    return !uses_feature(record, FEATURE_EMPTY_CLASS) && !facts->runs_constructor &&
           !facts->runs_assignment && !facts->destructor;
}

static bool has_only_reals(const abi_type *type) {
    type = bare(type);
    for (uint32_t i = 0; is_record(type) && i < type->count; i++)
        if (!has_only_reals(type->members[i].type))
            return false;
    return is_record(type) ||
           (type->element && type->kind != ABI_VECTOR ? has_only_reals(type->element)
                                                      : is_real(type) || type->kind == ABI_VECTOR);
}

static bool provides_move_assignment(const abi_type *type) {
    for (uint32_t i = 0; is_class(type) && i < type->count; i++)
        if (provides_move_assignment(type->members[i].type))
            return true;
    return type->cxx.special[ABI_MOVE_ASSIGNMENT] == ABI_PROVIDED ||
           (type->element && provides_move_assignment(type->element));
}

static void cite_homogeneity(const call *call, abi_value *value) {
    const abi_type *type = bare(value->type);
    if (!is_arm(call) || !is_class(type) || !facts_of(type)->scalars || !has_only_reals(type))
        return;
    if (!abi_microsoft_may_be_homogeneous(type))
        cite(value, &rules[MSCXX_NOT_HOMOGENEOUS]);
    else if (provides_move_assignment(type))
        cite(value, &rules[MSCXX_DOUBTFUL_HOMOGENEOUS]);
}

// ---- Arguments

// Whether a 64-bit target passes a copy of its bytes.
static bool is_copied(const call *call, const abi_type *type) {
    const class_facts *facts = class_facts_of(type);
    if (facts->destructor == NON_TRIVIAL)
        return facts->copy == TRIVIAL && type->size <= (is_arm(call) ? 2 : 1) * word_of(call);
    return facts->copy == TRIVIAL || facts->copy == RELOCATED;
}

// Returns whether its address stands in for it.
static bool classify_argument(const call *call, abi_value *value) {
    const abi_type *type = value->type;
    bool is_trivial = abi_is_trivial_for_calls(type);
    value->callee_destroys = class_facts_of(type)->destructor;
    if (type->cxx_scalar == ABI_THIS) {
        cite(value, &rules[MSCXX_THIS]);
    } else if (word_of(call) == 4) {
        value->keeps_address = !is_trivial;
        if (!is_trivial)
            cite(value, &rules[MSCXX_IN_PLACE]);
    } else if (!is_copied(call, type)) {
        value->keeps_address = !is_trivial;
        cite(value, &rules[MSCXX_BY_ADDRESS]);
        return true;
    } else if (!is_trivial) {
        cite(value, &rules[MSCXX_COPIED]);
    }
    if (class_facts_of(type)->is_relocated)
        cite(value, &abi_cxx_rules[CXX_TRIVIAL_ABI]);
    cite_homogeneity(call, value);
    return false;
}

// ---- The result

// An aggregate of C++14, whose copy assignment and destructor are trivial.
static bool is_plain_aggregate(const abi_type *record) {
    const abi_definition *is = record->cxx.special;
    const class_facts *facts = class_facts_of(record);
    return is[ABI_CONSTRUCTOR] != ABI_PROVIDED && is[ABI_COPY_CONSTRUCTOR] != ABI_PROVIDED &&
           is[ABI_MOVE_CONSTRUCTOR] != ABI_PROVIDED && !record->cxx.has_virtual_function &&
           !(record->count && is_base(record->members)) && !facts->runs_assignment &&
           !facts->destructor;
}

// The guess, where Microsoft's tests leave it open.
static bool is_hard_to_copy(const abi_type *record) {
    const class_facts *facts = class_facts_of(record);
    return needs_construction(record) || facts->copy || facts->lacks_assignment;
}

// An aggregate of vectors needs only to be homogeneous.
static bool is_indirect_on_arm(abi_value *result) {
    const abi_type *type = bare(result->type);
    const class_facts *facts = class_facts_of(type);
    bool has_vectors = abi_homogeneity(type).vector && facts->copy != NON_TRIVIAL;
    if (!is_plain_aggregate(type) && !has_vectors) {
        cite(result, &rules[MSCXX_RESULT_NOT_AGGREGATE]);
        return true;
    }
    if (is_hard_to_copy(type))
        cite(result, &rules[MSCXX_RESULT_DOUBTFUL]);
    return has_vectors ? needs_construction(type) || facts->copy : is_hard_to_copy(type);
}

static bool is_indirect_on_x86(abi_value *result) {
    enum { LARGEST_IN_REGISTERS = 8 };
    const abi_type *type = bare(result->type);
    pod_status pod = class_facts_of(type)->pod;
    bool is_small = type->size <= LARGEST_IN_REGISTERS;
    if (pod == NOT_POD)
        cite(result, &rules[is_small && is_plain_aggregate(type) ? MSCXX_RESULT_MEMBER_NOT_POD
                                                                 : MSCXX_RESULT_NOT_POD]);
    else if (pod == MAY_BE_POD && is_small)
        cite(result, &rules[MSCXX_RESULT_DOUBTFUL]);
    return pod == NOT_POD || (is_small && is_hard_to_copy(type));
}

// Returns whether its address is passed as an ordinary argument.
static bool classify_result(const call *call, abi_value *result) {
    const abi_type *type = result->type;
    result->keeps_address = !abi_is_trivial_for_calls(type);
    if (type->cxx_scalar || !is_record(bare(type)))
        return false;
    if (is_method(call->signature)) {
        cite(result, &rules[is_arm(call) ? MSCXX_RESULT_OF_MEMBER : MSCXX_RESULT_AFTER_THIS]);
        return true;
    }
    if (is_arm(call) ? is_indirect_on_arm(result) : is_indirect_on_x86(result))
        return true;
    cite_homogeneity(call, result);
    return false;
}

// ---- The call

// Lowers the call as one that returns nothing, with the result among its arguments.
static void lower_with_result_as_argument(call *call) {
    abi_placement *placement = call->placement;
    abi_value *args = placement->args, all[MAX_ARGS + 1];
    uint32_t count = placement->arg_count, first = is_method(call->signature);
    abi_arg declared[MAX_ARGS + 1];
    for (uint32_t i = 0; i < count; i++) {
        all[i + (i >= first)] = args[i];
        declared[i + (i >= first)] = call->signature->args[i];
        declared[i + (i >= first)].type = args[i].type; // an address may stand in for it
    }
    all[first] = placement->result;
    declared[first] = (abi_arg){.type = placement->result.type};
    abi_signature longer = *call->signature;
    longer.result = abi_basic(call->types, ABI_VOID);
    longer.args = declared;
    longer.arg_count++;
    struct call inner = *call;
    inner.signature = &longer;
    placement->result = (abi_value){.type = longer.result};
    placement->args = all;
    placement->arg_count++;
    call->target->lower(&inner);
    placement->args = args;
    placement->arg_count--;
    placement->result = all[first];
    for (uint32_t i = 0; i < count; i++)
        args[i] = all[i + (i >= first)];
    placement->result_address = call->target->banks[ABI_BANK_GENERAL].registers; // eax, rax or x0
}

void abi_lower_with_microsoft_classes(call *call) {
    abi_placement *placement = call->placement;
    const abi_type *own[MAX_ARGS + 1];
    bool by_address[MAX_ARGS + 1];
    uint32_t count = placement->arg_count;
    assert(count <= MAX_ARGS);
    for (uint32_t i = 0; i <= count; i++) {
        abi_value *value = i ? &placement->args[i - 1] : &placement->result;
        own[i] = value->type;
        by_address[i] = i ? classify_argument(call, value) : classify_result(call, value);
        if (by_address[i])
            value->type = abi_basic(call->types, ABI_POINTER);
    }
    if (placement->result.unspecified && count) // it may take the first argument's register
        placement->args->unspecified = &abi_rule_after_unspecified;
    if (by_address[0])
        lower_with_result_as_argument(call);
    else
        call->target->lower(call);
    for (uint32_t i = 0; i <= count; i++) {
        abi_value *value = i ? &placement->args[i - 1] : &placement->result;
        value->type = own[i];
        value->by_reference |= by_address[i];
    }
}
