// What C++ itself says of a class: whether it is valid, empty, dynamic, a POD, and trivial.
#include "lowering/cxx/class.h"

// ---- Descriptions

bool abi_is_memberless(const abi_type *record) {
    for (uint32_t i = 0; i < record->count; i++)
        if (!record->members[i].bitfield || record->members[i].width)
            return false;
    return true;
}

bool abi_has_no_data(const abi_type *record) {
    for (uint32_t i = 0; i < record->count; i++)
        if (record->members[i].bitfield ? record->members[i].width : record->members[i].type->size)
            return false;
    return true;
}

static const char *base_flaw(const abi_type *record, uint32_t index) {
    const abi_member *base = &record->members[index];
    if (record->kind != ABI_STRUCT || base->type->kind != ABI_STRUCT)
        return "a base, or the class that has it, is not a struct";
    if (base->unnamed || base->bitfield || base->packed || base->aligned || base->attributes)
        return "a base has what only a member can";
    if (uses_feature(base->type, FEATURE_FLEXIBLE) || base->type->size == 0)
        return "a base has a flexible array, or no size";
    for (uint32_t i = 0; i < index; i++)
        if (!is_base(&record->members[i]) || abi_same_type(record->members[i].type, base->type))
            return "a base follows a member, or is repeated";
    return NULL;
}

static const char *member_flaw(const abi_member *member) {
    if ((unsigned)member->role > ABI_VIRTUAL_BASE)
        return "a member has no such role";
    if (member->role == ABI_OVERLAPPING && (member->bitfield || member->unnamed))
        return "a bit-field or an anonymous member has no_unique_address";
    if (member->excess_width &&
        (!member->bitfield || member->excess_width > MAX_TYPE_ALIGN ||
         is_bitint(bare(member->type)) || member->width != 8 * member->type->size ||
         member->type->kind == ABI_REALIGNED))
        return "a bit-field has excess bits, but is not as wide as a standard type";
    return is_anonymous(member) && uses_cxx(member->type) ? "an anonymous member is a class" : NULL;
}

const char *abi_class_flaw(const abi_type *record) {
    const char *flaw = NULL;
    for (int i = 0; i < ABI_SPECIAL_COUNT; i++)
        if ((unsigned)record->cxx.special[i] > ABI_DELETED ||
            (record->cxx.special[i] == ABI_DEFAULTED_MUTABLE && i != ABI_COPY_CONSTRUCTOR))
            flaw = "a special member function has no such definition";
    if (record->cxx.has_virtual_function && record->kind == ABI_UNION)
        flaw = "a union has a virtual function";
    for (uint32_t i = 0; !flaw && i < record->count; i++) {
        flaw = member_flaw(&record->members[i]);
        flaw = flaw || !is_base(&record->members[i]) ? flaw : base_flaw(record, i);
    }
    return flaw;
}

const char *abi_cxx_parameter_flaw(const abi_signature *signature) {
    uint32_t named = named_arg_count(signature);
    if (signature->result->cxx_scalar == ABI_THIS)
        return "its result is `this`";
    for (uint32_t i = 0; i < signature->arg_count; i++) {
        const abi_type *type = signature->args[i].type;
        if (i > 0 && type->cxx_scalar == ABI_THIS)
            return "`this` is not the first argument";
        if (signature->variadic && type->cxx_scalar == ABI_THIS)
            return "the model has no variadic member function";
        if (signature->variadic && i + 1 >= named && !may_be_variadic(type))
            return "a reference, nullptr or a class that is not trivially copied, is a variadic "
                   "argument or "
                   "the last named one";
    }
    return NULL;
}

// ---- Special member functions: ISO C++17, [class.copy.ctor] and [class.dtor]

static triviality worse(triviality a, triviality b) {
    return a > b ? a : b;
}

// What the class's special members would be if all were defaulted. A union cannot know which
// member's function to call.
static class_facts of_parts(const abi_type *record, bool is_dynamic) {
    class_facts all = {.copy = is_dynamic ? NON_TRIVIAL : TRIVIAL};
    all.move = all.copy;
    for (uint32_t i = 0; i < record->count; i++) {
        const class_facts *part = class_facts_of(record->members[i].type);
        all.copy = worse(all.copy, part->copy);
        all.move = worse(all.move, part->move);
        all.destructor = worse(all.destructor, part->destructor);
        all.copies_mutable |= part->copies_mutable;
        all.runs_constructor |= part->runs_constructor;
        all.runs_assignment |= part->runs_assignment;
        all.lacks_assignment |= part->lacks_assignment;
        all.is_non_trivial |= part->is_non_trivial;
        all.has_non_trivial_part |= part->is_non_trivial || part->has_non_trivial_part;
    }
    // It copies every virtual base itself, direct or not.
    const class_facts *own = class_facts_of(record);
    for (uint32_t i = 0; i < own->virtual_base_count; i++)
        all.copies_mutable |= class_facts_of(own->virtual_bases[i].type)->copies_mutable;
    if (record->kind == ABI_UNION) {
        all.copy = all.copy ? DELETED : TRIVIAL;
        all.move = all.move ? DELETED : TRIVIAL;
        all.destructor = all.destructor ? DELETED : TRIVIAL;
    }
    return all;
}

static triviality as_defined(abi_definition definition, triviality defaulted, triviality provided) {
    if (definition == ABI_DELETED)
        return DELETED;
    return definition == ABI_PROVIDED ? provided : defaulted;
}

// The attribute has no effect on a class that is dynamic or has a part that is not trivial.
static bool may_be_relocated(const abi_type *record, const class_facts *parts, bool is_dynamic) {
    return record->cxx.trivial_abi && !is_dynamic && !parts->is_non_trivial;
}

static void study_special_members(const abi_type *record, const class_facts *parts,
                                  class_facts *own) {
    const abi_definition *is = record->cxx.special;
    triviality provided =
        may_be_relocated(record, parts, own->is_dynamic) ? RELOCATED : NON_TRIVIAL;
    bool declares_move = is[ABI_MOVE_CONSTRUCTOR] || is[ABI_MOVE_ASSIGNMENT];
    bool has_move = is[ABI_MOVE_CONSTRUCTOR] || !(declares_move || is[ABI_COPY_CONSTRUCTOR] ||
                                                  is[ABI_COPY_ASSIGNMENT] || is[ABI_DESTRUCTOR]);
    own->destructor = as_defined(is[ABI_DESTRUCTOR], parts->destructor, provided);
    own->copy = !is[ABI_COPY_CONSTRUCTOR] && declares_move
                    ? DELETED
                    : as_defined(is[ABI_COPY_CONSTRUCTOR], parts->copy, provided);
    own->copies_mutable = is[ABI_COPY_CONSTRUCTOR] == ABI_DEFAULTED_MUTABLE ||
                          (!is[ABI_COPY_CONSTRUCTOR] && parts->copies_mutable);
    triviality move =
        has_move ? as_defined(is[ABI_MOVE_CONSTRUCTOR], parts->move, provided) : DELETED;
    // Overload resolution passes over a move constructor that is defaulted as deleted.
    bool falls_back = move == DELETED && is[ABI_MOVE_CONSTRUCTOR] != ABI_DELETED;
    own->move = falls_back && !own->copies_mutable ? own->copy : move;

    triviality worst = worse(own->destructor, worse(own->copy == DELETED ? TRIVIAL : own->copy,
                                                    move == DELETED ? TRIVIAL : move));
    own->is_non_trivial = worst == NON_TRIVIAL || (own->copy == DELETED && move == DELETED);
    own->has_non_trivial_part = parts->has_non_trivial_part;
    own->is_relocated = worst == RELOCATED && !own->is_non_trivial;
    own->runs_constructor =
        is[ABI_CONSTRUCTOR] == ABI_PROVIDED || own->is_dynamic || parts->runs_constructor;
}

static void study_assignment(const abi_type *record, const class_facts *parts, class_facts *own) {
    const abi_definition *is = record->cxx.special;
    bool declares_move = is[ABI_MOVE_CONSTRUCTOR] || is[ABI_MOVE_ASSIGNMENT];
    bool is_provided = is[ABI_COPY_ASSIGNMENT] == ABI_PROVIDED;
    own->runs_assignment = is_provided || own->is_dynamic || parts->runs_assignment;
    own->lacks_assignment = is[ABI_COPY_ASSIGNMENT] == ABI_DELETED ||
                            (!is[ABI_COPY_ASSIGNMENT] && declares_move) ||
                            (!is_provided && parts->lacks_assignment);
}

static const char *special_members_flaw(const abi_type *record, const class_facts *parts,
                                        const class_facts *own) {
    const abi_definition *is = record->cxx.special;
    if (own->destructor == DELETED)
        return "its destructor is deleted";
    if (is[ABI_CONSTRUCTOR] == ABI_DELETED ||
        (record->kind == ABI_UNION && parts->runs_constructor &&
         is[ABI_CONSTRUCTOR] != ABI_PROVIDED))
        return "it has no constructor";
    return is[ABI_COPY_CONSTRUCTOR] == ABI_DEFAULTED && parts->copies_mutable
               ? "its defaulted copy constructor cannot copy a part from a const object"
               : NULL;
}

// ---- PODs

static bool has_fields(const abi_type *record) {
    for (uint32_t i = 0; i < record->count; i++)
        if (!is_base(&record->members[i]) || has_fields(record->members[i].type))
            return true;
    return false;
}

// A first guess at standard layout: one class of the hierarchy has all the fields.
static bool has_fields_in_one_class(const abi_type *record) {
    uint32_t holders = record->count && !is_base(&record->members[record->count - 1]);
    for (uint32_t i = 0; i < record->count && is_base(&record->members[i]); i++)
        holders += has_fields(record->members[i].type);
    return holders <= 1;
}

// The ABI takes its POD from C++03, which has no defaulted or deleted function, and no move.
static pod_status pod_status_of(const abi_type *record, bool has_later_pod) {
    pod_status status = record->cxx.has_virtual_function ? NOT_POD : IS_POD;
    for (int i = 0; i < ABI_SPECIAL_COUNT; i++) {
        abi_definition definition = record->cxx.special[i];
        pod_status own =
            definition == ABI_PROVIDED && i != ABI_MOVE_ASSIGNMENT ? NOT_POD : MAY_BE_POD;
        status = definition && own > status ? own : status;
    }
    for (uint32_t i = 0; i < record->count; i++) {
        const abi_member *member = &record->members[i];
        pod_status own = class_facts_of(member->type)->pod;
        if (member->role == ABI_BASE && own != NOT_POD && has_later_pod &&
            has_fields_in_one_class(record))
            own = MAY_BE_POD;
        else if (is_base(member))
            own = NOT_POD;
        status = own > status ? own : status;
    }
    return status;
}

// ---- The whole

static void study_shape(const abi_type *record, class_facts *own) {
    own->is_dynamic = record->cxx.has_virtual_function;
    own->is_empty = true;
    for (uint32_t i = 0; i < record->count; i++) {
        const abi_member *member = &record->members[i];
        own->is_dynamic |= member->role == ABI_VIRTUAL_BASE ||
                           (member->role == ABI_BASE && class_facts_of(member->type)->is_dynamic);
        own->is_empty &= is_empty_component(member) || (member->bitfield && !member->width);
    }
    own->is_empty &= !own->is_dynamic;
}

const char *abi_study_class(const abi_types *types, type_node *node) {
    const abi_type *record = &node->type;
    class_facts *own = &node->facts.of_class;
    study_shape(record, own);
    class_facts parts = of_parts(record, own->is_dynamic);
    study_special_members(record, &parts, own);
    study_assignment(record, &parts, own);
    const cxx_supplement *supplement = abi_cxx_supplement(abi_types_target(types));
    own->pod = pod_status_of(record, supplement->has_later_pod);
    own->is_microsoft = supplement->is_microsoft;
    if (own->is_empty)
        node->facts.features |= FEATURE(EMPTY_CLASS);
    return special_members_flaw(record, &parts, own);
}

bool abi_is_trivial_for_calls(const abi_type *type) {
    return !class_facts_of(type)->is_non_trivial;
}

// ---- Counting subobjects. A virtual base belongs to the complete object, and to no base of it.

static uint32_t count_own_destructors(const abi_type *record) {
    uint32_t count = record->cxx.special[ABI_DESTRUCTOR] == ABI_PROVIDED;
    for (uint32_t i = 0; record->kind == ABI_STRUCT && i < record->count; i++) {
        const abi_member *member = &record->members[i];
        if (member->role == ABI_BASE)
            count += count_own_destructors(member->type);
        else if (!is_base(member))
            count += abi_count_destructors(member->type);
    }
    return count;
}

uint32_t abi_count_destructors(const abi_type *type) {
    type = bare(type);
    if (is_array(type))
        return type->count * abi_count_destructors(type->element);
    if (!is_class(type))
        return 0;
    const class_facts *facts = class_facts_of(type);
    uint32_t count = count_own_destructors(type);
    for (uint32_t i = 0; i < facts->virtual_base_count; i++)
        count += count_own_destructors(facts->virtual_bases[i].type);
    return count;
}

uint32_t abi_count_inherited_names(const abi_type *record) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < record->count && is_base(&record->members[i]); i++)
        count += abi_count_names(record->members[i].type);
    return count;
}

uint32_t abi_count_names(const abi_type *record) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < record->count; i++) {
        const abi_member *each = &record->members[i];
        count += is_base(each) || is_anonymous(each) ? abi_count_names(each->type) : !each->unnamed;
    }
    return count;
}

static uint32_t count_own_bases(const abi_type *record, const abi_type *base) {
    uint32_t count = 0;
    for (const abi_member *each = record->members; each && each < record->members + record->count;
         each++)
        if (each->role == ABI_BASE)
            count += abi_same_type(each->type, base) + count_own_bases(each->type, base);
    return count;
}

uint32_t abi_count_bases(const abi_type *type, const abi_type *base) {
    const class_facts *facts = class_facts_of(type);
    uint32_t count = count_own_bases(type, base);
    for (uint32_t i = 0; i < facts->virtual_base_count; i++)
        count += abi_same_type(facts->virtual_bases[i].type, base) +
                 count_own_bases(facts->virtual_bases[i].type, base);
    return count;
}
