// What the parts of the sweep share. A type may be NULL, and then adds nothing.
#pragma once

#include "fuzz/generate/sweep.h"
#include "fuzz/signature/builder.h"

typedef struct {
    abi_types *types;
    feature_set features;
    abi_convention convention;
    signature_list *signatures;
    const abi_type *first; // an argument that starts each call, or NULL
} sweeper;

void sweep_scalars(const sweeper *s);
void for_each_scalar(const sweeper *s, void (*sweep)(const sweeper *s, const abi_type *type));
void sweep_records(const sweeper *s);
// The part of that in which each unusual member is by itself.
void sweep_members_alone(const sweeper *s);
// Each unusual member before an integer.
void sweep_members_briefly(const sweeper *s);
// Each convention and attribute, the static chain and each routine of the runtime library.
void sweep_calls(const sweeper *s);
// A few usual types after an argument that takes no usual register.
void sweep_behind(const sweeper *s, const abi_type *special);
void sweep_fixed_vectors(const sweeper *s);
void sweep_scalable_vectors(const sweeper *s);

// Unless it cannot be run, or has other features than those wanted.
void sweep_call(const sweeper *s, const signature_builder *call);
// As the result, as the first argument and as a vararg.
void pass_in_each_role(const sweeper *s, const abi_type *type);
// Where one register of each bank is left.
void pass_in_last_register(const sweeper *s, const abi_type *type);
// As the result, and as arguments until one is left without such registers as the first has.
void pass_until_spilled(const sweeper *s, const abi_type *type);
// Likewise with no result, where no general register is left for its address.
void pass_until_stacked(const sweeper *s, const abi_type *type);
// Where none is, at an odd and at an even slot, and as a vararg.
void pass_on_stack(const sweeper *s, const abi_type *const *types, size_t count);

abi_member bits(const sweeper *s, abi_kind kind, uint32_t width, bool unnamed);
// An array, or a complex or atomic type.
const abi_type *derived(const sweeper *s, abi_kind kind, const abi_type *element, uint32_t count);
const abi_type *vector_of(abi_types *types, abi_kind element, uint32_t count);
const abi_type *realigned(abi_types *types, const abi_type *type, uint32_t align);
const abi_type *pair_of(abi_types *types, const abi_type *first, const abi_type *second);
// `record` has all but its members, of which those with no type are left out.
const abi_type *record_of(abi_types *types, abi_type record, abi_member first, abi_member second,
                          abi_member third);
