#include "harness/judge/fingerprint.h"

#include "xcompile/base/support.h"

#include <stdlib.h>
#include <string.h>

enum { BOTH_SIDES = BIT(SIDE_CALLER) | BIT(SIDE_CALLEE) };

// Case files hold these names.
static const struct {
    const char *name;
    effect opposite; // if that is another
} effects[EFFECT_COUNT] = {
    [MOVE_LOST] = {"lost", 0},
    [MOVE_TO_GENERAL] = {"to-general-register", MOVE_TO_FLOAT},
    [MOVE_TO_FLOAT] = {"to-float-register", MOVE_TO_GENERAL},
    [MOVE_TO_OTHER_BANK] = {"to-other-bank", 0},
    [MOVE_TO_STACK] = {"to-stack", MOVE_TO_REGISTER},
    [MOVE_TO_REGISTER] = {"to-register", MOVE_TO_STACK},
    [MOVE_TO_REFERENCE] = {"to-reference", MOVE_TO_VALUE},
    [MOVE_TO_VALUE] = {"to-value", MOVE_TO_REFERENCE},
    [MOVE_LATER_REGISTER] = {"later-register", MOVE_EARLIER_REGISTER},
    [MOVE_EARLIER_REGISTER] = {"earlier-register", MOVE_LATER_REGISTER},
    [MOVE_OTHER_REGISTER] = {"other-register", 0},
    [MOVE_LATER_SLOT] = {"later-slot", MOVE_EARLIER_SLOT},
    [MOVE_EARLIER_SLOT] = {"earlier-slot", MOVE_LATER_SLOT},
    [MOVE_OTHER_BYTES] = {"other-bytes", 0},
    [SEEN_UNEXTENDED] = {"unextended", 0},
    [SEEN_ZERO_EXTENDED] = {"zero-extended", 0},
    [SEEN_SIGN_EXTENDED] = {"sign-extended", 0},
    [LAYOUT_BITS] = {"bits", 0},
    [LAYOUT_OFFSET] = {"offset", 0},
    [LAYOUT_STRIDE] = {"stride", 0},
    [LAYOUT_ALIGN] = {"alignment", 0},
    [LAYOUT_SIZE] = {"size", 0},
    [LAYOUT_SPARE_BITS] = {"spare-bits", 0},
    [ACCESS_UNMAPPED] = {"unmapped-address", 0},
    [ACCESS_MALFORMED] = {"malformed-address", 0},
};

void set_effect(failure *failure, effect effect) {
    failure->fingerprint.effect = effect;
    failure->fingerprint.readings = EFFECT_BIT(effect);
}

// ---- Comparing

static bool may_be(const failure *failure, effect effect) {
    return effect == failure->fingerprint.effect ||
           failure->fingerprint.readings & EFFECT_BIT(effect);
}

static bool is_within(unsigned part, unsigned whole) {
    return !(part & ~whole);
}

static unsigned likely_sides(const failure *failure) {
    return failure->sides | failure->fingerprint.likely_sides;
}

// A result goes the other way, so its caller does what an argument's callee does.
static bool has_sides_of(const failure *whole, const failure *part) {
    static const unsigned swapped[] = {0, BIT(SIDE_CALLEE), BIT(SIDE_CALLER), BOTH_SIDES};
    bool is_reversed = (whole->value == 0) != (part->value == 0) && kind_of(part) != FAULT_LAYOUT;
    return is_within(is_reversed ? swapped[part->sides & BOTH_SIDES] : part->sides,
                     likely_sides(whole));
}

static bool is_unspecified_by(const failure *failure, const abi_rule *rule) {
    const abi_rule *const *each = failure->fingerprint.unspecified;
    while (*each && *each != rule)
        each++;
    return *each == rule;
}

static bool has_same_symptom(const failure *a, const failure *b) {
    return strcmp(group_of(a), group_of(b)) == 0 && a->rule == b->rule && a->reg == b->reg &&
           a->fingerprint.is_in_record == b->fingerprint.is_in_record &&
           a->fingerprint.signal == b->fingerprint.signal &&
           strcmp(a->fingerprint.message, b->fingerprint.message) == 0;
}

// In a record, one difference leads to others by chance. In any other type, each tells.
static bool differs_in_same_facts(const failure *a, const failure *b) {
    return kind_of(a) != FAULT_LAYOUT || a->fingerprint.is_in_record ||
           a->fingerprint.readings == b->fingerprint.readings;
}

static bool accounts_for_disagreement(const failure *plain, const failure *failure) {
    effect move = plain->fingerprint.effect;
    unsigned movers = failure->fingerprint.movers, others = failure->toolchains & ~movers;
    // The verdict on a change also hangs on what both sides get wrong beside it.
    bool is_like =
        plain->verdict == failure->verdict || (plain->change && plain->fingerprint.movers);
    if (is_like && is_seen_only_in_pairs(plain))
        return may_be(failure, move) && differs_in_same_facts(plain, failure) &&
               is_within(movers, plain->fingerprint.movers) &&
               is_within(others, plain->toolchains & ~plain->fingerprint.movers) &&
               is_unspecified_by(failure, plain->fingerprint.unspecified[0]);
    if (is_seen_only_in_pairs(plain) || failure->verdict == VERDICT_MODEL_SUSPECT ||
        is_within(failure->toolchains, plain->toolchains))
        return false;
    return (is_within(movers, plain->toolchains) && may_be(failure, move)) ||
           (is_within(others, plain->toolchains) &&
            may_be(failure, effects[move].opposite ? effects[move].opposite : move));
}

bool accounts_for(const failure *plain, const failure *failure) {
    // Where both sides depart, a simpler call may show that only one has this fault. What may crash
    // a compiler is often not run, and then the other side is not seen to depart.
    if (!has_same_symptom(plain, failure) ||
        (plain->change != failure->change && failure->change != CHANGE_CHANGED &&
         kind_of(failure) != FAULT_COMPILER))
        return false;
    if (failure->fingerprint.movers)
        return accounts_for_disagreement(plain, failure);
    if (!is_within(failure->toolchains, plain->toolchains) || plain->fingerprint.movers ||
        !may_be(failure, plain->fingerprint.effect))
        return false;
    if (fails_against_itself(failure))
        return plain->breaks_itself &&
               is_unspecified_by(failure, plain->fingerprint.unspecified[0]);
    return has_sides_of(plain, failure);
}

bool is_same_fault(const failure *plain, const failure *failure) {
    return accounts_for(plain, failure) &&
           (is_seen_only_in_pairs(failure) || has_sides_of(failure, plain));
}

const failure *find_same_fault(const outcome *outcome, const failure *failure) {
    for (size_t i = 0; i < outcome->failure_count; i++)
        if (is_same_fault(&outcome->failures[i], failure))
            return &outcome->failures[i];
    return NULL;
}

// ---- As text

static void print_part(FILE *out, const char *part) {
    if (part && *part)
        fprintf(out, ", %s", part);
}

static char *text_on_sides(const failure *failure, unsigned sides) {
    static const char *const side_names[] = {NULL, "caller", "callee", "caller+callee"};
    const fingerprint *print = &failure->fingerprint;
    const abi_rule *rule = failure->rule ? failure->rule : print->unspecified[0];
    text_buffer text;
    FILE *out = text_open(&text);
    fputs(group_of(failure), out);
    print_part(out, print->message);
    if (print->signal)
        fprintf(out, ", signal %u", print->signal);
    print_part(out, effects[print->effect].name);
    fputs(print->is_in_record ? " of a record" : "", out);
    print_part(out, failure->reg ? failure->reg->name : NULL);
    print_part(out, rule ? rule->id : NULL);
    if (is_seen_only_in_pairs(failure))
        print_part(out, print->movers ? "between toolchains" : "against itself");
    else
        print_part(out, side_names[sides & BOTH_SIDES]);
    return text_close(&text);
}

char *fingerprint_text(const failure *failure) {
    return text_on_sides(failure, likely_sides(failure));
}

bool has_fingerprint(const failure *failure, const char *text) {
    bool found = false;
    for (unsigned sides = 0; sides <= BOTH_SIDES && !found; sides++) {
        char *own = text_on_sides(failure, sides | failure->sides);
        found = strcmp(own, text) == 0;
        free(own);
    }
    return found;
}
