// What a signature must have to set off one root cause, as learnt from a reduced case.
//
// All that is left in a reduced case is needed for its fault. So a failure can be put down to that
// cause if it has the same traits, and goes away when they are taken out.
#pragma once

#include "fuzz/specimen.h"

typedef struct {
    verdict verdict;
    fault_kind kind;
    const char *group; // of its symptom
    bool against_itself;
    const abi_rule *fault_rule;         // the failure's own rule, if it has one
    const abi_register *fault_register; // likewise
    // The kind of call, each of which stands for any if it is the ordinary one.
    abi_convention convention, relay_convention;
    abi_tail tail;
    feature_set company; // features of calls that only its other values have
    bool needs_stack;    // for a fault of the call as a whole: some argument is stacked
    // The traits of the value that is to blame:
    value_role role;     // an argument stands for any role, since reducing prefers that one
    feature_set exotic;  // its features beyond plain
    bool has_real;       // some part of it is floating-point
    abi_kind plain_kind; // if it is a plain scalar that could not be made int or long; else void
    // A plain aggregate has no feature to go by, so how it is placed counts too.
    bool has_array;
    bool is_mixed;   // over banks, or registers and stack
    bool takes_last; // of a bank's registers, behind other arguments
    unsigned sides;  // on which it fails, or 0 for any
    uint32_t rule_count;
    const abi_rule *rules[ABI_MAX_RULES];
} trigger;

trigger learn_trigger(const harness *harness, const abi_types *types, const specimen *reduced);
bool sets_off(const harness *harness, const abi_types *types, const trigger *trigger,
              const specimen *specimen);
// The signature with the trigger taken out, and as little else changed as can be. If nothing in it
// has all the traits, the trigger's features go, or else the failing value does.
abi_signature disarm(const harness *harness, abi_types *types, const trigger *trigger,
                     const specimen *specimen);
// Names the traits, for telling root causes apart. The caller frees it.
char *trigger_text(const trigger *trigger);
