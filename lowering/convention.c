// The list of conventions, and which calls each can make.
#include "lowering/conventions/families.h"

#include <string.h>

static bool has_vls(const abi_target *target, abi_convention convention) {
    (void)convention;
    return target->scalable && target->scalable->kind == ABI_RVV_VECTOR;
}

static void lower_own(call *call) {
    if (abi_find_arg(call->signature, ABI_STATIC_CHAIN) < call->signature->arg_count)
        abi_lower_with_chain(call);
    else
        call->target->lower(call);
}

#define FAMILY(feature, from, family)                                                              \
    FEATURE_BIT(FEATURE_##feature), from, abi_has_##family, .lower = abi_lower_##family
#define PRESERVE FAMILY(PRESERVE, "convention's manual", preserve)
#define X86CONV FAMILY(X86CONV, "convention's manual", x86conv)
#define LLVM FAMILY(IR, "LLVM Language Reference", llvm)

const convention_info abi_conventions[CONVENTION_COUNT] = {
    [ABI_CONVENTION_C] = {"c", .lower = lower_own, .may_be_variadic = true},
    [ABI_PRESERVE_MOST] = {"preserve_most", PRESERVE},
    [ABI_PRESERVE_ALL] = {"preserve_all", PRESERVE},
    [ABI_PRESERVE_NONE] = {"preserve_none", PRESERVE},
    [ABI_AARCH64_VECTOR_PCS] = {"aarch64_vector_pcs", PRESERVE, .may_be_variadic = true},
    [ABI_MS_ABI] = {"ms_abi", FAMILY(PRESERVE, "Microsoft x64 ABI", foreign),
                    .may_be_variadic = true},
    [ABI_SYSV_ABI] = {"sysv_abi", FAMILY(PRESERVE, "x86-64 psABI", foreign)},
    [ABI_SWIFTCALL] = {"swiftcall", FAMILY(SWIFTCALL, "Swift ABI", swift)},
    [ABI_SWIFTASYNCCALL] = {"swiftasynccall", FAMILY(SWIFTASYNC, "Swift ABI", swift),
                            .callee_pops = true, .guarantees_tail_calls = true},
    [ABI_STDCALL] = {"stdcall", X86CONV, .callee_pops = true},
    [ABI_FASTCALL] = {"fastcall", X86CONV, .callee_pops = true},
    [ABI_THISCALL] = {"thiscall", X86CONV, .callee_pops = true},
    [ABI_REGPARM_1] = {"regparm(1)", X86CONV},
    [ABI_REGPARM_2] = {"regparm(2)", X86CONV},
    [ABI_REGPARM_3] = {"regparm(3)", X86CONV},
    [ABI_RISCV_VLS_CC_128] = {"riscv_vls_cc(128)", FEATURE_BIT(FEATURE_SCALABLE), .exists = has_vls,
                              .lower = lower_own},
    [ABI_LLVM_CCC] = {"ccc", LLVM},
    [ABI_LLVM_FASTCC] = {"fastcc", LLVM},
    [ABI_LLVM_TAILCC] = {"tailcc", LLVM, .callee_pops = true, .guarantees_tail_calls = true},
    [ABI_LLVM_INREG] = {"inreg", LLVM},
    [ABI_LLVM_FORWARD] = {"forward", LLVM, .may_be_variadic = true},
};

bool abi_is_one_of(const abi_target *target, const char *const *names) {
    for (; *names; names++) {
        size_t length = strcspn(*names, "*");
        if (strncmp(target->name, *names, length + !(*names)[length]) == 0)
            return true;
    }
    return false;
}

bool abi_has_convention(const abi_target *target, abi_convention convention) {
    return convention == ABI_CONVENTION_C ||
           ((int)convention < CONVENTION_COUNT &&
            abi_conventions[convention].exists(target, convention));
}

// A virtual machine has no stack pointer by which to tell a tail call.
feature_set abi_call_features(const abi_target *target) {
    feature_set set = (abi_has_chain(target) ? FEATURE_BIT(FEATURE_CHAIN) : 0) |
                      (target->scalable ? FEATURE_BIT(FEATURE_SCALABLE) : 0);
    if (!target->banks[ABI_BANK_OPERAND].count)
        set |= FEATURE_BIT(FEATURE_TAILCALL) | FEATURE_BIT(FEATURE_MUSTTAIL);
    for (abi_convention each = 0; (int)each < CONVENTION_COUNT; each++)
        set |= abi_has_convention(target, each) ? abi_conventions[each].features : 0;
    return set;
}

bool abi_is_ordinary(const abi_signature *signature) {
    return !signature->convention && !signature->relay.tail &&
           !(abi_signature_features(signature) & FEATURES_OF_CALLS);
}

uint32_t abi_find_arg(const abi_signature *signature, abi_kind kind) {
    uint32_t index = 0;
    while (index < signature->arg_count && signature->args[index].type->kind != kind)
        index++;
    return index;
}

bool abi_uses_vectors(const abi_signature *signature) {
    return abi_signature_features(signature) & FEATURE_BIT(FEATURE_SCALABLE);
}

// ---- Flaws

static const char *chain_flaw(const abi_signature *signature) {
    for (uint32_t i = 0; i < signature->arg_count; i++)
        if (signature->args[i].type->kind == ABI_STATIC_CHAIN &&
            (i > 0 || signature->convention || signature->relay.tail ||
             (signature->variadic && named_arg_count(signature) == 1) ||
             abi_uses_vectors(signature)))
            return "a static chain comes first, in a call that is otherwise ordinary";
    return NULL;
}

static const char *scalable_flaw(const abi_target *target, const abi_signature *signature) {
    if (!abi_uses_vectors(signature))
        return NULL;
    if (signature->relay.tail ||
        abi_conventions[signature->convention].features & ~FEATURE_BIT(FEATURE_SCALABLE))
        return "it has scalable vectors, and a relay or another convention";
    uint32_t length = vector_bytes(signature->vector_length);
    bool fits = target->scalable && (length == SHORT_VECTORS || length == LONG_VECTORS);
    for (uint32_t i = 0; fits && i <= signature->arg_count; i++) {
        const abi_type *type = i ? signature->args[i - 1].type : signature->result;
        fits = !is_scalable(type) ||
               (type->kind == target->scalable->kind && type->vector_length == length);
    }
    return fits ? NULL : "the target has no such scalable vector";
}

static const char *own_flaw(const abi_types *types, const abi_signature *signature) {
    const abi_target *target = abi_types_target(types);
    if (!abi_has_convention(target, signature->convention))
        return "the target has no such convention";
    if (signature->variadic && !abi_conventions[signature->convention].may_be_variadic)
        return "the model has no variadic calls in its convention";
    if (signature->convention == ABI_SYSV_ABI && abi_basic(types, ABI_LDOUBLE)->size == 8 &&
        abi_signature_features(signature) & FEATURE_BIT(FEATURE_LONG_DOUBLE))
        return "System V has no such long double";
    const char *flaw = chain_flaw(signature);
    flaw = flaw ? flaw : scalable_flaw(target, signature);
    flaw = flaw ? flaw : abi_swift_flaw(signature);
    return flaw || !is_ir(signature) ? flaw : abi_llvm_flaw(signature);
}

static const char *passing_on_flaw(const abi_signature *signature) {
    bool is_taken[MAX_ARGS + 1] = {false};
    if (signature->relay.count > MAX_ARGS)
        return "its relay has more than 255 parameters";
    if (must_match_relay(signature) &&
        (signature->relay.count != signature->arg_count || signature->variadic))
        return "musttail needs two prototypes that match, and are not variadic";
    for (uint32_t i = 0; i < signature->arg_count; i++) {
        uint32_t from = signature->args[i].from;
        if (from && (from > signature->relay.count || is_taken[from]))
            return "two arguments come from one parameter, or one from none";
        if (from && must_match_relay(signature) &&
            !abi_same_type(signature->args[i].type, signature->args[from - 1].type))
            return "musttail needs two prototypes that match";
        is_taken[from] = true;
    }
    return NULL;
}

static const char *relay_flaw(const abi_types *types, const abi_signature *signature) {
    const char *flaw = passing_on_flaw(signature);
    if (flaw)
        return flaw;
    bool is_guaranteed = abi_conventions[signature->convention].guarantees_tail_calls;
    bool must = signature->relay.tail == ABI_TAIL_MUST;
    if (signature->relay.convention != signature->convention &&
        (must || is_ir(signature) || signature->relay.convention >= ABI_LLVM_CCC))
        return "its relay must have the same convention";
    if (is_guaranteed && !must && signature->relay.convention == signature->convention)
        return "its convention guarantees the tail call, so that is musttail";
    abi_arg room[MAX_ARGS];
    abi_signature relay = abi_relay_signature(types, signature, room);
    return own_flaw(types, &relay);
}

const char *abi_call_flaw(const abi_types *types, const abi_signature *signature) {
    if (abi_is_ordinary(signature))
        return NULL;
    if (!abi_has_convention(abi_types_target(types), signature->convention) ||
        !abi_has_convention(abi_types_target(types), signature->relay.convention) ||
        abi_signature_features(signature) & FEATURES_OF_CALLS &
            ~abi_call_features(abi_types_target(types)))
        return "the target has no such kind of call";
    const char *flaw = own_flaw(types, signature);
    return flaw || !signature->relay.tail ? flaw : relay_flaw(types, signature);
}
