#include "fuzz/signature_draft.h"

#include "fuzz/type_edit.h"
#include "lowering/convention.h"
#include "lowering/validate.h"
#include "xcompile/support.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENT_REGISTERS = 16 };

signature_draft draft_of(const abi_signature *signature) {
    signature_draft draft = {.result = signature->result,
                             .count = signature->arg_count,
                             .named = signature->variadic ? named_arg_count(signature) : 0,
                             .convention = signature->convention,
                             .relay = signature->relay};
    for (uint32_t i = 0; i < draft.count; i++)
        draft.args[i] = signature->args[i];
    return draft;
}

void draft_append(signature_draft *draft, const abi_type *type) {
    if (type && draft->count < MAX_ARGS)
        draft->args[draft->count++] = (abi_arg){.type = type};
}

abi_signature draft_view(const signature_draft *draft) {
    return (abi_signature){.result = draft->result,
                           .args = draft->args,
                           .arg_count = draft->count,
                           .variadic = draft->named > 0,
                           .vararg_count = draft->named ? draft->count - draft->named : 0,
                           .convention = draft->convention,
                           .relay = draft->relay};
}

void draft_drop_relay(signature_draft *draft) {
    draft->relay = (abi_relay){0};
    for (uint32_t i = 0; i < draft->count; i++)
        draft->args[i].from = 0;
}

static void forget_special_parts(const abi_types *types, signature_draft *draft) {
    for (uint32_t i = 0; i < draft->count; i++)
        if (draft->args[i].type && is_special(draft->args[i].type))
            draft->args[i].type = abi_basic(types, ABI_POINTER);
}

void draft_make_ordinary(const abi_types *types, signature_draft *draft) {
    draft_drop_relay(draft);
    forget_special_parts(types, draft);
    draft->convention = ABI_CONVENTION_C;
}

// An argument that can no longer be passed on becomes a fresh one.
static void mend_relay(signature_draft *draft) {
    abi_signature view = draft_view(draft);
    bool must_match = must_match_relay(&view);
    draft->relay.count = must_match ? draft->count : draft->relay.count;
    for (abi_arg *arg = draft->args; arg < draft->args + draft->count; arg++)
        if (arg->from > draft->relay.count ||
            (arg->from && must_match && !abi_same_type(arg->type, draft->args[arg->from - 1].type)))
            arg->from = 0;
}

static bool is_impossible(const abi_types *types, const signature_draft *draft) {
    abi_signature view = draft_view(draft);
    return abi_call_flaw(types, &view) != NULL;
}

void draft_mend(const abi_types *types, signature_draft *draft) {
    abi_signature view = draft_view(draft);
    if (abi_signature_flaw(&view) || abi_is_ordinary(&view))
        return;
    mend_relay(draft);
    if (is_impossible(types, draft))
        forget_special_parts(types, draft);
    if (is_impossible(types, draft))
        draft_drop_relay(draft);
    if (is_impossible(types, draft))
        draft_make_ordinary(types, draft);
}

abi_signature draft_finish(abi_types *types, const signature_draft *draft) {
    size_t size = draft->count * sizeof(abi_arg);
    abi_signature signature = draft_view(draft);
    signature_draft *mended = abi_is_ordinary(&signature) ? NULL : allocate(1, sizeof *mended);
    if (mended) {
        *mended = *draft;
        draft_mend(types, mended);
        signature = draft_view(mended);
    }
    abi_arg *args = or_out_of_memory(abi_types_alloc(types, size));
    memcpy(args, signature.args, size);
    signature.args = args;
    free(mended);
    return signature;
}

uint32_t draft_room_for(const abi_types *types, const signature_draft *draft, const abi_type *type,
                        abi_bank bank, unsigned extensions) {
    signature_draft longer = *draft;
    if (longer.relay.tail)
        draft_drop_relay(&longer);
    for (uint32_t i = 0; i < MOST_ARGUMENT_REGISTERS; i++)
        draft_append(&longer, type);
    abi_signature signature = draft_view(&longer);
    abi_placement *placement = abi_lower(types, &signature, extensions);
    uint32_t room = 0;
    for (uint32_t i = draft->count; placement && i < longer.count; i++) {
        const abi_value *arg = &placement->args[i];
        room += arg->piece_count && arg->pieces[0].reg && arg->pieces[0].reg->bank == bank;
    }
    abi_placement_free(placement);
    return room;
}
