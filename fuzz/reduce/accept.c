#include "fuzz/reduce/accept.h"

#include "lowering/convention.h"
#include "lowering/conventions/va_list.h"

static bool breaks_pair(const outcome *outcome, const failure *pair) {
    size_t a = (size_t)__builtin_ctz(pair->toolchains & ~pair->fingerprint.movers);
    size_t b = pair->fingerprint.movers ? (size_t)__builtin_ctz(pair->fingerprint.movers) : a;
    return outcome->breaks[a][b] || outcome->breaks[b][a];
}

// Whether an ordinary call shows where a lost value went, or that an earlier one is wrong.
static bool shows_more(const failing_case *best, const failure *found) {
    const failure *seen = &best->failure;
    uint32_t value = found->value + (found->value && has_arg(&best->signature, ABI_STATIC_CHAIN));
    if (seen->symptom == SYMPTOM_CRASH)
        return true;
    return seen->symptom == SYMPTOM_MISPLACED &&
           (value < seen->value || (value == seen->value && seen->fingerprint.effect == MOVE_LOST));
}

// A move that was seen must stay the same, so only a crash or a loss may turn out to be another.
static bool lies_behind(const failing_case *best, pass pass, const outcome *outcome,
                        const failure *found) {
    const failure *seen = &best->failure;
    bool departs = found->verdict == VERDICT_DEPARTS && !is_seen_only_in_pairs(found);
    // If no rule leaves this value open, the toolchains differ on an earlier one.
    bool follows = seen->fingerprint.movers && !seen->fingerprint.unspecified[0];
    if (pass == PASS_DISPLACED)
        return found->verdict == seen->verdict && found->symptom == SYMPTOM_MISPLACED &&
               (found->value == seen->value || (follows && found->value < seen->value) ||
                seen->symptom == SYMPTOM_CRASH);
    if (pass == PASS_BOTH_SIDES)
        return found->verdict == seen->verdict && found->symptom == SYMPTOM_MISPLACED &&
               shows_more(best, found);
    if (pass == PASS_BEFORE_LIST)
        return found->verdict == seen->verdict && kind_of(found) == FAULT_PLACEMENT &&
               found->value <= count_before_list(&best->signature);
    if (pass == PASS_TAIL_CALLER)
        return found->verdict == seen->verdict && kind_of(found) != FAULT_LAYOUT &&
               (found->sides & ~BIT(SIDE_CALLER));
    return pass == PASS_SPECIFIED && departs && breaks_pair(outcome, seen) &&
           (seen->symptom == SYMPTOM_CRASH || seen->fingerprint.effect == MOVE_LOST ||
            (kind_of(seen) == kind_of(found) && kind_of(seen) != FAULT_PLACEMENT));
}

// A value or a layout cites only its first unspecified rule, which may be that of a feature that
// plays no part.
static bool is_same_but_for_rule(const failing_case *best, const candidate *tried, failure found) {
    feature_set dropped = abi_signature_features(&best->signature) &
                          ~abi_signature_features(&tried->signature) & FEATURES_EXOTIC;
    found.fingerprint.unspecified[0] = NULL;
    if (kind_of(&found) == FAULT_LAYOUT && kind_of(&best->failure) == FAULT_LAYOUT)
        found.rule = best->failure.rule;
    return tried->pass == PASS_SPECIFIED && dropped && found.fingerprint.movers &&
           is_same_fault(&found, &best->failure);
}

static bool is_refused_alike(const outcome *outcome, const failure *refusal) {
    size_t toolchain = (size_t)__builtin_ctz(refusal->toolchains);
    if (!(outcome->refused & BIT(toolchain)))
        return false;
    failure again = compiler_failure(outcome, toolchain, SYMPTOM_REFUSED);
    return is_same_fault(&again, refusal);
}

bool may_be_another_fault(const failing_case *best, const abi_signature *smaller) {
    feature_set added = abi_signature_features(smaller) & ~abi_signature_features(&best->signature);
    return fails_against_itself(&best->failure) && added & FEATURES_SCALAR & FEATURES_EXOTIC;
}

const failure *find_wanted(const failing_case *best, const candidate *tried,
                           const outcome *outcome) {
    if (best->failure.symptom == SYMPTOM_REFUSED)
        return is_refused_alike(outcome, &best->failure) ? &best->failure : NULL;
    const failure *found = find_same_fault(outcome, &best->failure);
    if (found)
        return found;
    for (size_t i = 0; i < outcome->failure_count; i++)
        if (lies_behind(best, tried->pass, outcome, &outcome->failures[i]) ||
            is_same_but_for_rule(best, tried, outcome->failures[i]))
            return &outcome->failures[i];
    return NULL;
}
