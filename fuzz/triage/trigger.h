// What a signature must have to set off one fault, as learnt from a reduced case.
//
// All that is left in a reduced case is needed. So its trigger is the kind of call, and the traits
// of each value that is more than a filler.
#pragma once

#include "fuzz/reduce/failing_case.h"
#include "lowering/conventions/libcall.h"

typedef struct {
    bool is_wrong;   // it is the value that goes wrong
    value_role role; // in a trigger, an argument stands for any role, since reducing prefers that
    feature_set features;
    feature_set without; // in a trigger, the features that the value must not have
    bool has_real, is_record;
    abi_kind kind;        // of a plain scalar; otherwise void
    uint32_t vector_size; // or 0. Reducing shortens a vector, so a trigger has the least
    unsigned places;      // a bit for each bank that holds some of it, and one for the stack
    uint32_t taken[COUNTED_BANKS]; // registers, once it is placed
    bool follows_stack;            // it, or an argument before it, is stacked
    uint32_t rule_count;
    const abi_rule *rules[ABI_MAX_RULES];
    bool is_only_argument; // in a trigger: a result does not match
} value_traits;

enum { MOST_NEEDED = 6 };

typedef struct {
    // The kind of call. Each stands for any if it is the ordinary one.
    abi_convention convention, tail_caller_convention;
    abi_tail tail;
    bool is_variadic;
    routine_family family; // of a call to the runtime library
    uint64_t attributes;   // that the model does not know: bits for the hash of each name
    size_t count;
    value_traits values[MOST_NEEDED];
} trigger;

// The traits of each value of a failing signature, by its number. The caller frees them.
value_traits *list_traits(const harness *harness, const abi_types *types,
                          const failing_case *failing);

trigger learn_trigger(const harness *harness, const abi_types *types, const failing_case *reduced);
bool has_trigger(const trigger *trigger, const abi_signature *signature,
                 const value_traits *traits);
// The signature with the trigger taken out, and as little else changed as can be.
abi_signature remove_trigger(const harness *harness, abi_types *types, const trigger *trigger,
                             const failing_case *failing);
// Names the traits, for an id. The caller frees it.
char *trigger_text(const trigger *trigger);
