// Each starts as a random ordinary signature, mostly of the types that its convention is defined
// for.
#include "fuzz/other_calls.h"

#include "fuzz/generate.h"
#include "fuzz/generator.h"
#include "lowering/convention.h"
#include "lowering/validate.h"

#include <string.h>

enum { ATTEMPTS = 8, CALLS_IN_TURN = 7, STREAM = 7 };
// The shares of a feature of calls and of one of types, and among conventions that of a foreign
// one.
enum { CALL_WEIGHT = 2, TYPE_WEIGHT = 3, FOREIGN_WEIGHT = 4 };

#define COMMON_TYPES (FEATURES_PLAIN | FEATURE(BOOL) | FEATURE(ENUM) | FEATURE(UNION))

static signature_draft ordinary_draft(generator *gen, feature_set usual) {
    feature_set types = gen->features & (chance(gen, 75) ? usual : ~FEATURES_YOUNG);
    abi_signature base = generate_signature(
        gen->types, types & FEATURES_SCALAR ? types : FEATURES_PLAIN, below(gen, UINT32_MAX), 0);
    return draft_of(&base);
}

static void insert(signature_draft *draft, uint32_t at, const abi_type *type) {
    if (!type || draft->count == MAX_ARGS)
        return;
    memmove(&draft->args[at + 1], &draft->args[at], (draft->count++ - at) * sizeof(abi_arg));
    draft->args[at] = (abi_arg){.type = type};
    draft->named += draft->named > at;
}

// A foreign one has a whole ABI to get wrong.
static abi_convention random_convention(generator *gen, feature_set among) {
    abi_convention chosen = ABI_CONVENTION_C;
    for (uint32_t each = 0, total = 0; each < CONVENTION_COUNT; each++) {
        if (!(abi_conventions[each].features & among) ||
            !abi_has_convention(abi_types_target(gen->types), each))
            continue;
        uint32_t weight = is_foreign(each) ? FOREIGN_WEIGHT : 1;
        total += weight;
        chosen = below(gen, total) < weight ? each : chosen;
    }
    return chosen;
}

static void set_convention(signature_draft *draft, abi_convention convention) {
    draft->convention = convention;
    draft->named = abi_conventions[convention].may_be_variadic ? draft->named : 0;
}

// ---- Each feature

static signature_draft with_chain(generator *gen, feature which) {
    (void)which;
    signature_draft draft = ordinary_draft(gen, COMMON_TYPES);
    insert(&draft, 0, abi_basic(gen->types, ABI_STATIC_CHAIN));
    return draft;
}

// Where only scalars are defined, many calls have nothing else.
static signature_draft in_convention(generator *gen, feature which) {
    abi_convention convention = random_convention(gen, FEATURE_BIT(which));
    bool wants_scalars =
        (convention == ABI_PRESERVE_NONE || which == FEATURE_X86CONV) && chance(gen, 70);
    signature_draft draft =
        ordinary_draft(gen, COMMON_TYPES & (wants_scalars ? ~FEATURES_RECORD : FEATURES_ALL));
    set_convention(&draft, convention);
    return draft;
}

static signature_draft in_swift(generator *gen, feature which) {
    signature_draft draft = in_convention(gen, which);
    bool is_async = which == FEATURE_SWIFTASYNC, returns_indirectly = !is_async && chance(gen, 20);
    uint32_t at = below(gen, draft.count + 1);
    if (chance(gen, 65)) {
        if (!is_async && chance(gen, 60))
            insert(&draft, at, abi_basic(gen->types, ABI_SWIFT_ERROR));
        insert(&draft, at, abi_basic(gen->types, ABI_SWIFT_CONTEXT));
    }
    if (is_async && chance(gen, 70))
        insert(&draft, below(gen, draft.count + 1), abi_basic(gen->types, ABI_SWIFT_ASYNC_CONTEXT));
    if (returns_indirectly)
        insert(&draft, 0, abi_basic(gen->types, ABI_SWIFT_INDIRECT_RESULT));
    if (is_async || returns_indirectly)
        draft.result = abi_basic(gen->types, ABI_VOID);
    if (is_async && chance(gen, 60))
        add_relay(gen, &draft, ABI_TAIL_MUST);
    return draft;
}

static signature_draft from_relay(generator *gen, feature which) {
    feature_set conventions =
        gen->features & (FEATURE(PRESERVE) | FEATURE(X86CONV) | FEATURE(SWIFTCALL));
    signature_draft draft = ordinary_draft(gen, COMMON_TYPES);
    if (chance(gen, 25))
        set_convention(&draft, random_convention(gen, conventions));
    add_relay(gen, &draft, which == FEATURE_MUSTTAIL ? ABI_TAIL_MUST : ABI_TAIL_MAY);
    if (which == FEATURE_TAILCALL && chance(gen, 25))
        draft.relay.convention =
            chance(gen, 50) ? ABI_CONVENTION_C : random_convention(gen, conventions);
    return draft;
}

static signature_draft through_thunk(generator *gen) {
    static const abi_kind kinds[] = {ABI_LONG, ABI_POINTER, ABI_DOUBLE, ABI_VOID};
    signature_draft draft = ordinary_draft(gen, COMMON_TYPES);
    draft.result = abi_basic(gen->types, PICK(gen, kinds));
    draft.named = 1 + below(gen, 3);
    for (uint32_t i = 0, named = draft.named; i < named; i++, draft.named = named)
        insert(&draft, 0, abi_basic(gen->types, kinds[below(gen, 3)]));
    return draft;
}

// fastcc guarantees a tail call only under musttail, with its matching prototypes.
static abi_tail random_tail(generator *gen, abi_convention convention) {
    if (convention == ABI_LLVM_TAILCC)
        return chance(gen, 70) ? ABI_TAIL_MUST : ABI_TAIL_NONE;
    if (convention == ABI_LLVM_FASTCC && gen->features & FEATURE(MUSTTAIL) && chance(gen, 30))
        return ABI_TAIL_MUST;
    return convention != ABI_LLVM_FORWARD && chance(gen, 25) ? ABI_TAIL_MAY : ABI_TAIL_NONE;
}

// Odd widths are part of the feature, and _BitInt only spells them.
static signature_draft in_ir(generator *gen, feature which) {
    abi_convention convention = random_convention(gen, FEATURE_BIT(which));
    feature_set types = (gen->features & IR_FEATURES) | FEATURE(INTEGER) | FEATURE(BITINT);
    abi_signature base = generate_signature(gen->types, types, below(gen, UINT32_MAX), 0);
    signature_draft draft = convention == ABI_LLVM_FORWARD ? through_thunk(gen) : draft_of(&base);
    set_convention(&draft, convention);
    abi_tail tail = random_tail(gen, convention);
    if (tail)
        add_relay(gen, &draft, tail);
    return draft;
}

static signature_draft with_vectors(generator *gen, feature which) {
    signature_draft draft = ordinary_draft(gen, FEATURES_PLAIN);
    if (chance(gen, 30))
        set_convention(&draft, random_convention(gen, FEATURE_BIT(which)));
    const abi_type *(*random_vectors)(generator *) =
        draft.convention ? random_fixed_vectors : random_scalable;
    for (uint32_t left = 1 + below(gen, 10); left; left--)
        insert(&draft, below(gen, draft.count + 1), random_vectors(gen));
    if (chance(gen, 60))
        draft.result = random_vectors(gen);
    return draft;
}

// ---- Choosing

static generator start(abi_types *types, const abi_target *target, feature_set features,
                       uint64_t seed, uint64_t index) {
    return (generator){types, features & (abi_target_features(target) | abi_call_features(target)),
                       random_stream(mix_hash(seed, STREAM), index)};
}

static uint32_t count_calls(const generator *gen) {
    return (uint32_t)__builtin_popcountll(gen->features & FEATURES_OF_CALLS);
}

static uint32_t call_weight(const generator *gen) {
    return CALL_WEIGHT * count_calls(gen);
}

static uint32_t total_weight(const generator *gen) {
    return call_weight(gen) +
           TYPE_WEIGHT *
               (uint32_t)__builtin_popcountll(gen->features & FEATURES_OF_TYPES & FEATURES_EXOTIC);
}

static bool draws_other_call(generator *gen) {
    return count_calls(gen) && below(gen, total_weight(gen)) < call_weight(gen);
}

// Several features need a batch of their own, so each has a run of signatures in turn.
static feature feature_at(const generator *gen, uint64_t seed, uint64_t index) {
    feature_set left = gen->features & FEATURES_OF_CALLS;
    uint64_t turn = seed + index / (CALLS_IN_TURN * total_weight(gen) / call_weight(gen));
    for (turn %= count_calls(gen); turn; turn--)
        left &= left - 1;
    return first_feature(left);
}

bool is_other_call(const abi_target *target, feature_set features, uint64_t seed, uint64_t index) {
    if (!(features & FEATURES_OF_CALLS))
        return false;
    generator gen = start(NULL, target, features, seed, index);
    return draws_other_call(&gen);
}

static bool is_specified(const abi_types *types, const abi_signature *signature) {
    abi_placement *placement = abi_lower(types, signature, 0);
    bool sure = placement && !placement->result.unspecified &&
                !(placement->arg_count && placement->args[placement->arg_count - 1].unspecified);
    abi_placement_free(placement);
    return sure;
}

// A relay is entered by the probe, which must know where its arguments go.
static bool can_be_run(const abi_types *types, const signature_draft *draft) {
    abi_arg room[MAX_ARGS];
    abi_signature view = draft_view(draft);
    if (abi_signature_flaw(&view) || abi_call_flaw(types, &view))
        return false;
    if (!is_relayed(&view) || (is_ir(&view) && view.relay.tail))
        return true;
    abi_signature outer = abi_relay_signature(types, &view, room);
    return is_specified(types, &view) && is_specified(types, &outer);
}

abi_signature generate_other_call(abi_types *types, feature_set features, uint64_t seed,
                                  uint64_t index) {
    static signature_draft (*const makers[FEATURE_COUNT])(generator *, feature) = {
        [FEATURE_TAILCALL] = from_relay,
        [FEATURE_MUSTTAIL] = from_relay,
        [FEATURE_CHAIN] = with_chain,
        [FEATURE_PRESERVE] = in_convention,
        [FEATURE_X86CONV] = in_convention,
        [FEATURE_SWIFTCALL] = in_swift,
        [FEATURE_SWIFTASYNC] = in_swift,
        [FEATURE_SCALABLE] = with_vectors,
        [FEATURE_IR] = in_ir};
    generator gen = start(types, abi_types_target(types), features, seed, index);
    draws_other_call(&gen);
    feature which = feature_at(&gen, seed, index);
    signature_draft draft = makers[which](&gen, which);
    for (int attempt = 1; attempt < ATTEMPTS && !can_be_run(types, &draft); attempt++)
        draft = makers[which](&gen, which);
    return draft_finish(types, &draft);
}
