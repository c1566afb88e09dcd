#include "fuzz/reduce.h"

#include "cdecl/print.h"
#include "fuzz/drift.h"
#include "fuzz/rewrite.h"
#include "fuzz/simplify.h"
#include "lowering/type.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

enum {
    CANDIDATES_AT_ONCE = 16, // for each specimen
    CANDIDATES_IN_BATCH = 64,
    MOST_REMEMBERED = 10000,
};

// A candidate that brings in a rule of the model's could fail for another reason. So those wait
// until all that is not needed for the first reason has gone.
static const struct {
    simplify_stage stage;
    unsigned drifts; // which candidates it takes
} passes[] = {{STAGE_FOCUS, BIT(DRIFT_NONE)},
              {STAGE_REMOVE, BIT(DRIFT_NONE)},
              {STAGE_FOCUS, BIT(DRIFT_NEW_RULE)},
              {STAGE_REMOVE, BIT(DRIFT_NEW_RULE)},
              {STAGE_NORMALISE, BIT(DRIFT_NONE) | BIT(DRIFT_NEW_RULE)}};

// One candidate under one set of toolchains, levels and shapes.
typedef struct {
    char *key;
    bool has_run;
    outcome outcome;
} attempt;

struct reducer {
    harness *harness;
    void *attempts; // a tsearch() tree
    size_t attempt_count;
    double deadline;
};

typedef struct {
    specimen_list *trail;
    specimen *best;          // its last
    subject setting;         // how candidates are run
    bool confirmed, widened; // whether `best` has failed in this setting, and it is the second
    bool is_least;           // no candidate fails as `best` does, and they are being heard again
    bool is_over;
    size_t passes_listed;
    signature_list candidates; // for `best`, of the passes listed so far
    size_t next;               // the first that is not known to pass
} reduction;

typedef struct {
    reducer *reducer;
    abi_types *types; // of the candidates
    LIST(subject) subjects;
    LIST(attempt *) awaited;
} workshop;

const failure *find_same_fault(const outcome *outcome, const failure *wanted) {
    for (size_t i = 0; i < outcome->failure_count; i++) {
        const failure *found = &outcome->failures[i];
        bool same_verdict = found->verdict == wanted->verdict ||
                            (wanted->verdict == VERDICT_DEPARTS && all_depart_alike(found));
        // Where the model only guesses, a toolchain's calls to itself are the one witness.
        bool same_witness = fails_against_itself(found)
                                ? wanted->breaks_itself
                                : !fails_against_itself(wanted) || found->breaks_itself;
        if (same_verdict && strcmp(group_of(found), group_of(wanted)) == 0 && same_witness &&
            (found->toolchains & wanted->toolchains) == wanted->toolchains)
            return found;
    }
    return NULL;
}

// ---- What has been tried

static int compare_attempts(const void *a, const void *b) {
    return strcmp(((const attempt *)a)->key, ((const attempt *)b)->key);
}

static void free_attempt(void *node) {
    attempt *done = node;
    outcome_free(&done->outcome);
    free(done->key);
    free(done);
}

static void forget_attempts(reducer *reducer) {
    tdestroy(reducer->attempts, free_attempt);
    reducer->attempts = NULL;
    reducer->attempt_count = 0;
}

reducer *reducer_new(harness *harness) {
    reducer *made = allocate(1, sizeof *made);
    made->harness = harness;
    return made;
}

void reducer_stop_at(reducer *reducer, double deadline) {
    reducer->deadline = deadline;
}

void reducer_free(reducer *reducer) {
    forget_attempts(reducer);
    free(reducer);
}

// Queues the signature unless it has been tried in this setting.
static const attempt *request(workshop *shop, subject subject, const abi_signature *signature) {
    subject.signature = *signature;
    char *text = cdecl_signature_text(&subject.signature, NAMES_CANONICAL);
    attempt *wanted = allocate(1, sizeof *wanted);
    wanted->key =
        format_text("%x %x %x %s", subject.toolchains, subject.levels, subject.shapes, text);
    free(text);
    attempt **found = (attempt **)tsearch(wanted, &shop->reducer->attempts, compare_attempts);
    if (!found)
        out_of_memory();
    if (*found != wanted) {
        free_attempt(wanted);
        return *found;
    }
    shop->reducer->attempt_count++;
    PUSH(shop->subjects, subject);
    PUSH(shop->awaited, wanted);
    return wanted;
}

static bool run_requests(workshop *shop, problem *problem) {
    size_t count = shop->subjects.count;
    outcome *outcomes = allocate(count, sizeof *outcomes);
    bool ran = harness_check(shop->reducer->harness, shop->subjects.items, count,
                             CANDIDATES_IN_BATCH, outcomes, problem);
    for (size_t i = 0; i < count; i++) {
        shop->awaited.items[i]->outcome = outcomes[i];
        shop->awaited.items[i]->has_run = true;
    }
    shop->subjects.count = shop->awaited.count = 0;
    free(outcomes);
    return ran;
}

// ---- Candidates

static void list_next_pass(const workshop *shop, reduction *r) {
    const harness *harness = shop->reducer->harness;
    const failure *failure = &r->best->failure;
    size_t pass = r->passes_listed++;
    signature_list offered =
        simplify(shop->types, &r->best->signature, passes[pass].stage, failure->value,
                 harness_extensions(harness, (size_t)__builtin_ctz(failure->toolchains)));
    for (size_t i = 0; i < offered.count; i++)
        if (passes[pass].drifts & BIT(drift_of(harness, shop->types, r->best, &offered.items[i])))
            PUSH(r->candidates, offered.items[i]);
    free(offered.items);
}

// NULL after the last.
static const abi_signature *candidate_at(const workshop *shop, reduction *r, size_t index) {
    while (index >= r->candidates.count && r->passes_listed < COUNT_OF(passes))
        list_next_pass(shop, r);
    return index < r->candidates.count ? &r->candidates.items[index] : NULL;
}

static void forget_candidates(reduction *r) {
    r->passes_listed = r->candidates.count = r->next = 0;
    r->is_least = false;
}

// ---- Rounds

static unsigned lowest(unsigned mask) {
    return mask & -mask;
}

// The cheapest setting that is likely to show the fault.
static subject narrow_setting(const failure *failure) {
    bool any_shape = failure->sides & BIT(SIDE_CALLEE) || !failure->shapes;
    return (subject){.toolchains = failure->toolchains,
                     .levels = lowest(failure->levels),
                     .shapes = any_shape ? BIT(SHAPE_GROUPED) : lowest(failure->shapes),
                     .is_candidate = true};
}

// A round costs as much as some twenty candidates, and only the first that fails is of use. But a
// crash loses its whole compile, so there the number grows only while they pass.
static size_t more_to_ask(const reduction *r) {
    size_t passed = kind_of(&r->best->failure) == FAULT_COMPILER ? r->next : SIZE_MAX;
    return passed / 2 < CANDIDATES_AT_ONCE ? passed / 2 : CANDIDATES_AT_ONCE - 1;
}

static void ask(workshop *shop, reduction *r) {
    size_t full = shop->subjects.count + more_to_ask(r);
    const abi_signature *candidate = NULL;
    for (size_t i = r->next; shop->subjects.count < full && (candidate = candidate_at(shop, r, i));
         i++) {
        const attempt *tried = request(shop, r->setting, candidate);
        if (find_same_fault(&tried->outcome, &r->best->failure))
            return;
    }
}

static void hear_confirmation(reduction *r, const outcome *outcome) {
    const failure *again = find_same_fault(outcome, &r->best->failure);
    r->confirmed = again != NULL;
    if (again) {
        r->best->failure = *again;
        forget_candidates(r);
    } else if (r->widened) {
        r->is_over = true;
    } else {
        r->setting.levels = 0;
        r->setting.shapes = ALL_SHAPES;
        r->widened = true;
    }
}

// It may be for any kind of fault, such as a register that is not preserved.
static bool crashes_in_convention(const specimen *specimen) {
    return crashes_in_c(specimen) && specimen->signature.convention;
}

static bool has_fewer_features(const abi_signature *fewer, const abi_signature *more) {
    feature_set a = abi_signature_features(fewer) & FEATURES_EXOTIC,
                b = abi_signature_features(more) & FEATURES_EXOTIC;
    return a != b && !(a & ~b);
}

static bool is_in_doubt(const workshop *shop, const specimen *specimen) {
    abi_placement *placement = placement_for(shop->reducer->harness, shop->types, specimen);
    bool in_doubt = false;
    for (uint32_t i = 0; i <= placement->arg_count; i++)
        in_doubt |= value_of(placement, i)->unspecified != NULL;
    abi_placement_free(placement);
    return in_doubt;
}

// Whether the pair fails on an odd value that the model could place, but for an earlier one. Or the
// fault may be in the first of just two, and show only in what the second leaves unspecified.
static bool fails_in_borrowed_doubt(const workshop *shop, const specimen *best) {
    abi_placement *placement = placement_for(shop->reducer->harness, shop->types, best);
    const abi_value *value = value_of(placement, last_odd_value(placement, best->failure.value));
    uint32_t odd_arguments =
        count_odd_values(&best->signature) - !is_plain_scalar(best->signature.result);
    bool is_borrowed = value->unspecified && (!is_in_doubt_itself(value) || odd_arguments == 2);
    abi_placement_free(placement);
    return is_borrowed;
}

// When nothing more can go, a feature that the candidate drops may be needed only for the doubt,
// whichever value fails: a callee that writes past one argument can lose even its result.
static bool is_masked_by_doubt(const workshop *shop, const reduction *r,
                               const abi_signature *candidate) {
    return r->best->failure.sides & BIT(SIDE_PAIR) &&
           ((r->is_least && is_in_doubt(shop, r->best) &&
             has_fewer_features(candidate, &r->best->signature)) ||
            fails_in_borrowed_doubt(shop, r->best));
}

// Once the unspecified value has gone, the model can say which toolchain is at fault.
static const failure *find_unmasked(const outcome *outcome, const specimen *masked) {
    const failure *pair = &masked->failure;
    int a = __builtin_ctz(pair->toolchains),
        b = (int)(8 * sizeof(unsigned)) - 1 - __builtin_clz(pair->toolchains);
    for (size_t i = 0;
         (outcome->breaks[a][b] || outcome->breaks[b][a]) && i < outcome->failure_count; i++)
        if (outcome->failures[i].verdict == VERDICT_DEPARTS &&
            (kind_of(&outcome->failures[i]) == kind_of(pair) || crashes_in_convention(masked)))
            return &outcome->failures[i];
    return NULL;
}

static void hear_candidate(const workshop *shop, reduction *r, const outcome *outcome) {
    abi_signature candidate = r->candidates.items[r->next++];
    const failure *same = find_same_fault(outcome, &r->best->failure);
    if (!same && outcome->failure_count && is_masked_by_doubt(shop, r, &candidate))
        same = find_unmasked(outcome, r->best);
    if (!same ||
        has_slid(shop->reducer->harness, shop->types, r->best, &(specimen){candidate, *same}))
        return;
    r->setting.toolchains = same->toolchains;
    PUSH(*r->trail, (specimen){candidate, *same});
    r->best = &r->trail->items[r->trail->count - 1];
    forget_candidates(r);
}

// Goes as far as the attempts that have run allow, and then asks for more.
static void advance(workshop *shop, reduction *r) {
    while (!r->is_over) {
        const abi_signature *next =
            r->confirmed ? candidate_at(shop, r, r->next) : &r->best->signature;
        const attempt *tried = next ? request(shop, r->setting, next) : NULL;
        if (!tried) {
            r->is_over = r->is_least || !(r->best->failure.sides & BIT(SIDE_PAIR));
            r->is_least = true;
            r->next = 0;
        } else if (!tried->has_run) {
            ask(shop, r);
            return;
        } else if (r->confirmed) {
            hear_candidate(shop, r, &tried->outcome);
        } else {
            hear_confirmation(r, &tried->outcome);
        }
    }
}

// Returns whether another may follow. Requests are left only if the time is up.
static bool play_round(workshop *shop, reduction *all, size_t count, problem *problem) {
    double deadline = shop->reducer->deadline;
    for (size_t i = 0; i < count; i++)
        advance(shop, &all[i]);
    return shop->subjects.count && !(deadline && seconds_now() >= deadline) &&
           run_requests(shop, problem);
}

bool reduce_specimens(reducer *reducer, abi_types *types, specimen_list *trails, size_t count,
                      problem *problem) {
    workshop shop = {.reducer = reducer, .types = harness_new_types(reducer->harness)};
    reduction *all = allocate(count, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        specimen *first = trails[i].items;
        first->signature = copy_signature(shop.types, &first->signature);
        all[i] = (reduction){&trails[i], first, .setting = narrow_setting(&first->failure)};
    }
    while (play_round(&shop, all, count, problem)) {
    }
    for (size_t i = 0; i < count; i++) {
        for (specimen *step = trails[i].items; step <= all[i].best; step++)
            step->signature = copy_signature(types, &step->signature);
        free(all[i].candidates.items);
    }
    bool is_done = !problem->status && shop.subjects.count == 0;
    if (!is_done || reducer->attempt_count > MOST_REMEMBERED)
        forget_attempts(reducer);
    free(all);
    free(shop.subjects.items);
    free((void *)shop.awaited.items);
    abi_types_free(shop.types);
    return is_done;
}
