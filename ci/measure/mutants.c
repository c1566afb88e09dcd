// usage: measure_mutants TARGET [CC...]
// Breaks each of the target's rules in turn, and looks for the first signature of the guided stream
// that passes with the true model but fails with the mutant. This program is linked so that every
// call of abi_lower() comes here first. It exits with 1 if a mutant that was reached survives.
// With compilers of C++, it breaks the rules of C++.
#include "fuzz/coverage/guided.h"
#include "harness/harness.h"
#include "lowering/cxx/microsoft.h"
#include "xcompile/base/parallel.h"

#include <stdlib.h>

enum { SIGNATURES = 2000, TRIED_AT_ONCE = 6, MOST_TRIED = 96, SEED = 1 };

// ---- Mutants. Each gives a wrong answer, of the kind that a slip in the rule would.

static const abi_rule *broken;

static bool cites_broken(const abi_value *value) {
    for (uint32_t i = 0; i < value->rule_count; i++)
        if (value->rules[i] == broken)
            return true;
    return false;
}

// The value's last piece goes one register, or one slot, further on.
static void misplace(const abi_target *target, abi_placement *placement, abi_value *value) {
    if (value->piece_count == 0)
        return;
    abi_piece *piece = &value->pieces[value->piece_count - 1];
    if (!piece->reg) {
        piece->position += 4;
        placement->stack_size += 8;
        return;
    }
    const register_bank *bank = &target->banks[piece->reg->bank];
    uint32_t scale = bank->overlaid ? bank->registers->size : piece->reg->size;
    uint32_t next = (piece->reg->number * piece->reg->size / scale + 1) % bank->count;
    piece->reg = &bank->registers[next];
    piece->size = min_u32(piece->size, piece->reg->size);
}

// What follows a value that takes no room would move if it took some.
static void break_value(const abi_target *target, abi_placement *placement, uint32_t number) {
    abi_value *value = number ? &placement->args[number - 1] : &placement->result;
    for (uint32_t i = 0; i < value->piece_count; i++) {
        abi_piece *piece = &value->pieces[i];
        if (piece->extension_rule == broken)
            piece->extension =
                piece->extension == ABI_EXTEND_ZERO ? ABI_EXTEND_SIGN : ABI_EXTEND_ZERO;
    }
    if (broken == abi_destruction_rule(target) && number)
        value->callee_destroys = !value->callee_destroys;
    if (cites_broken(value) && (value->piece_count || number < placement->arg_count))
        misplace(target, placement, value->piece_count ? value : &placement->args[number]);
}

static void break_call(const abi_target *target, abi_placement *placement) {
    static _Thread_local const abi_register *every[MOST_REGISTER_NUMBER];
    if (placement->stack_rule == broken)
        placement->callee_pops += placement->stack_align;
    if (placement->vector_count.rule == broken)
        placement->vector_count.least = placement->vector_count.greatest += 1;
    if (placement->preserved_rule != broken)
        return;
    const register_bank *general = &target->banks[ABI_BANK_GENERAL];
    for (uint32_t i = 0; i < general->count; i++)
        every[i] = &general->registers[i];
    placement->preserved = every;
    placement->preserved_count = general->count;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-use-internal-linkage)
abi_placement *__real_abi_lower(const abi_types *, const abi_signature *, unsigned);

abi_placement *__wrap_abi_lower(const abi_types *types, const abi_signature *signature,
                                unsigned extensions) {
    abi_placement *placement = __real_abi_lower(types, signature, extensions);
    for (uint32_t i = 0; broken && placement && i <= placement->arg_count; i++)
        break_value(abi_types_target(types), placement, i);
    if (broken && placement)
        break_call(abi_types_target(types), placement);
    return placement;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-use-internal-linkage)

typedef LIST(abi_type *) shaped_types;

// At any depth, since an _Atomic type is never an argument itself. Each is added once.
static void find_shaped(shaped_types *found, const abi_type *type) {
    for (size_t i = 0; i < found->count; i++)
        if (found->items[i] == type)
            return;
    if (type->layout_rule == broken && !is_basic(type))
        PUSH(*found, (abi_type *)type);
    if (type->element)
        find_shaped(found, type->element);
    for (uint32_t i = 0; type->members && i < type->count; i++)
        find_shaped(found, type->members[i].type);
}

// A layout rule is broken in the types themselves: each that it shapes is aligned twice as much.
static void break_layouts(const subject *subjects, size_t count, bool is_broken) {
    shaped_types shaped = {0};
    for (size_t i = 0; i < count; i++) {
        find_shaped(&shaped, subjects[i].signature.result);
        for (uint32_t k = 0; k < subjects[i].signature.arg_count; k++)
            find_shaped(&shaped, subjects[i].signature.args[k].type);
    }
    for (size_t i = 0; i < shaped.count; i++) {
        abi_type *type = shaped.items[i];
        type->align = is_broken ? 2 * type->align : type->align / 2;
    }
    free(shaped.items);
}

// ---- Hunting them

typedef struct {
    harness *harness;
    abi_types *types;
    abi_signature signatures[SIGNATURES];
    problem problem;
} hunt;

static bool reaches(const hunt *h, const abi_signature *signature, const abi_rule *rule) {
    abi_placement *placement = abi_lower(h->types, signature, harness_extensions(h->harness, 0));
    bool found = placement_cites(placement, rule);
    for (uint32_t i = 0; i < signature->arg_count; i++)
        found |= rule == abi_destruction_rule(abi_types_target(h->types)) &&
                 abi_count_destructors(signature->args[i].type);
    abi_placement_free(placement);
    return found;
}

// The toolchains that ran, and were not found at fault.
static void find_passes(hunt *h, const subject *subjects, size_t count, unsigned *passes) {
    outcome outcomes[TRIED_AT_ONCE];
    harness_check(h->harness, subjects, count, TRIED_AT_ONCE, outcomes, &h->problem);
    for (size_t i = 0; i < count; i++) {
        passes[i] = outcomes[i].ran;
        for (size_t k = 0; k < outcomes[i].failure_count; k++)
            passes[i] &= ~outcomes[i].failures[k].toolchains;
        outcome_free(&outcomes[i]);
    }
}

// Returns which of the subjects first catches the mutant, or `count`.
static size_t first_to_catch(hunt *h, const abi_rule *rule, const subject *subjects, size_t count) {
    unsigned before[TRIED_AT_ONCE], after[TRIED_AT_ONCE];
    find_passes(h, subjects, count, before);
    broken = rule;
    break_layouts(subjects, count, true);
    find_passes(h, subjects, count, after);
    break_layouts(subjects, count, false);
    broken = NULL;
    size_t i = 0;
    while (i < count && !(before[i] & ~after[i]))
        i++;
    return i;
}

enum { NOT_REACHED = -2, SURVIVES = -1 };

// Only signatures that cite the rule can catch its mutant, so only those are run.
static int hunt_mutant(hunt *h, const abi_rule *rule) {
    int next = 0, tried = 0;
    while (next < SIGNATURES && tried < MOST_TRIED && !h->problem.status) {
        subject subjects[TRIED_AT_ONCE];
        int numbers[TRIED_AT_ONCE], count = 0;
        for (; next < SIGNATURES && count < TRIED_AT_ONCE; next++) {
            subjects[count] = (subject){h->signatures[next], .shapes = BIT(SHAPE_GROUPED)};
            numbers[count] = next;
            count += reaches(h, &h->signatures[next], rule);
        }
        size_t catcher = first_to_catch(h, rule, subjects, (size_t)count);
        if (catcher < (size_t)count)
            return numbers[catcher] + 1;
        tried += count;
    }
    return tried ? SURVIVES : NOT_REACHED;
}

typedef struct {
    int caught, slowest, survivors;
} tally;

// A guess is not held against any toolchain, so breaking one changes nothing.
static void hunt_rules(hunt *h, tally *all, const abi_rule *rules, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (rules[i].basis == ABI_UNSPECIFIED)
            continue;
        int needed = hunt_mutant(h, &rules[i]);
        if (needed < 0)
            printf("%s: %s %s\n", abi_types_target(h->types)->name, rules[i].id,
                   needed == SURVIVES ? "survives" : "is not reached");
        all->caught += needed > 0;
        all->survivors += needed == SURVIVES;
        all->slowest = needed > all->slowest ? needed : all->slowest;
    }
}

static bool hunt_all(hunt *h, const abi_target *target) {
    tally all = {0};
    if (!harness_has_cxx(h->harness))
        hunt_rules(h, &all, target->rules, target->rule_count);
    else if (abi_cxx_supplement(target)->is_microsoft)
        hunt_rules(h, &all, abi_microsoft_cxx_rules, MSCXX_RULE_COUNT);
    else
        hunt_rules(h, &all, abi_cxx_rules, CXX_RULE_COUNT);
    printf("%s: %d mutants caught, the last by signature %d\n", target->name, all.caught,
           all.slowest);
    return all.survivors == 0;
}

int main(int argc, char **argv) {
    static hunt h;
    const abi_target *target = argc > 1 ? abi_target_find(argv[1]) : NULL;
    if (!target)
        return EXIT_BAD_INPUT;
    harness_options options = {.target = target,
                               .toolchains = (const char *const *)argv + 2,
                               .levels = "0",
                               .jobs = available_cores()};
    h.harness = harness_open(&options, &h.problem);
    h.types = new_types(target, false);
    coverage seen = coverage_new(h.types);
    feature_set features = h.harness && harness_has_cxx(h.harness)
                               ? FEATURES_WITH_CXX & ~FEATURES_ONLY_C
                               : FEATURES_ALL;
    for (uint64_t i = 0; i < SIGNATURES; i++)
        h.signatures[i] = guided_signature(h.types, &seen, &(guidance){features, SEED, .index = i});
    bool all_caught = h.harness && hunt_all(&h, target);
    if (h.problem.status)
        fprintf(stderr, "%s\n", h.problem.message);
    coverage_free(&seen);
    harness_close(h.harness);
    return h.problem.status ? h.problem.status : !all_caught;
}
