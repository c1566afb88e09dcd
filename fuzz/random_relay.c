// Random functions that end in a given call.
#include "fuzz/generator.h"
#include "lowering/convention.h"

enum { MOST_ARGUMENTS = 100, FRESH_PERCENT = 20 };

static bool is_taken(const signature_draft *draft, uint32_t from) {
    for (uint32_t i = 0; i < draft->count; i++)
        if (draft->args[i].from == from)
            return true;
    return false;
}

// One of the relay's parameters that is free, and of the type if that is given; or 0.
static uint32_t free_parameter(generator *gen, const signature_draft *draft, const abi_type *type) {
    uint32_t chosen = 0;
    for (uint32_t from = 1, seen = 0; from <= draft->relay.count; from++)
        if (!is_taken(draft, from) && (!type || abi_same_type(type, draft->args[from - 1].type)) &&
            below(gen, ++seen) == 0)
            chosen = from;
    return chosen;
}

// Where the prototypes must match, only arguments of one type can change places.
static void repeat_some_arguments(generator *gen, signature_draft *draft) {
    draft->named = 0;
    draft->count = min_u32(draft->count, 1 + below(gen, 12));
    for (uint32_t left = draft->count ? 1 + below(gen, 4) : 0; left; left--)
        draft_append(draft, draft->args[below(gen, draft->count)].type);
}

// Unused parameters give the relay room on the stack, or leave it short.
void add_relay(generator *gen, signature_draft *draft, abi_tail tail) {
    draft->relay = (abi_relay){tail, draft->convention, 0};
    abi_signature view = draft_view(draft);
    bool must_match = must_match_relay(&view);
    if (must_match)
        repeat_some_arguments(gen, draft);
    uint32_t count = min_u32(draft->count, MOST_ARGUMENTS);
    draft->relay.count = must_match
                             ? draft->count
                             : count * (1 + below(gen, 4)) / 3 + below(gen, 2) * below(gen, 16);
    for (uint32_t i = 0; i < count; i++)
        if (!chance(gen, FRESH_PERCENT))
            draft->args[i].from =
                free_parameter(gen, draft, must_match ? draft->args[i].type : NULL);
}
