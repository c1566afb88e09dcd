// Steps that take away a convention or a relay, or make them plainer.
#include "fuzz/candidates.h"
#include "lowering/convention.h"

// The fault may lie in how the relay receives its own arguments.
static void offer_relay_alone(candidates *all) {
    abi_arg room[MAX_ARGS];
    abi_signature outer = abi_relay_signature(all->types, &all->original, room);
    signature_draft draft = draft_of(&outer);
    offer_as_it_is(all, &draft);
}

static void offer_without_parameters(candidates *all, uint32_t first, uint32_t count) {
    signature_draft draft = draft_of(&all->original);
    draft.relay.count -= count;
    for (abi_arg *arg = draft.args; arg < draft.args + draft.count; arg++)
        if (arg->from > first)
            arg->from = arg->from > first + count ? arg->from - count : 0;
    offer_as_it_is(all, &draft);
}

// Each argument is made fresh, and changes places with each later one.
static void offer_other_orders(candidates *all) {
    enum { MOST_FOR_PAIRS = 12 };
    uint32_t count = all->original.arg_count;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t k = i; k < (count <= MOST_FOR_PAIRS ? count : i + 1); k++) {
            signature_draft draft = draft_of(&all->original);
            draft.args[k].from = draft.args[i].from;
            draft.args[i].from = k == i ? 0 : all->original.args[k].from;
            offer_as_it_is(all, &draft);
        }
    }
}

static void offer_plainer_relays(candidates *all) {
    uint32_t count = all->original.relay.count;
    signature_draft draft = draft_of(&all->original);
    draft.relay.convention = ABI_CONVENTION_C;
    offer_as_it_is(all, &draft);
    draft_drop_relay(&draft);
    offer_as_it_is(all, &draft);
    offer_relay_alone(all);
    for (uint32_t run = count; run > 0; run /= 2)
        for (uint32_t first = 0; first + run <= count; first += run)
            offer_without_parameters(all, first, run);
    offer_other_orders(all);
}

void offer_plainer_calls(candidates *all) {
    const abi_signature *original = &all->original;
    for (abi_convention each = 0; each < original->convention; each++) {
        signature_draft draft = draft_of(original);
        draft.convention = each;
        if (original->relay.convention == original->convention)
            draft.relay.convention = each;
        if (!each ||
            abi_conventions[each].features == abi_conventions[original->convention].features)
            offer_as_it_is(all, &draft);
    }
    if (original->relay.tail)
        offer_plainer_relays(all);
}
