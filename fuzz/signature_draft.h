// A signature that is being put together, an argument at a time.
#pragma once

#include "lowering/type.h"

typedef struct {
    const abi_type *result;
    abi_arg args[MAX_ARGS];
    uint32_t count;
    uint32_t named; // 0 unless it is variadic
    abi_convention convention;
    abi_relay relay;
} signature_draft;

signature_draft draft_of(const abi_signature *signature);
// Does nothing if the type is NULL or the draft is full.
void draft_append(signature_draft *draft, const abi_type *type);
// Valid until the draft changes.
abi_signature draft_view(const signature_draft *draft);
void draft_drop_relay(signature_draft *draft);
void draft_make_ordinary(const abi_types *types, signature_draft *draft);
// After an edit, gives up as little of the relay and the convention as makes the call possible.
void draft_mend(const abi_types *types, signature_draft *draft);
// It is mended, and lives as long as `types`. If memory runs out, the process ends.
abi_signature draft_finish(abi_types *types, const signature_draft *draft);

// How many more arguments of this type would start in a register of the bank.
uint32_t draft_room_for(const abi_types *types, const signature_draft *draft, const abi_type *type,
                        abi_bank bank, unsigned extensions);
