#include "fuzz/reduce/reduce.h"

#include "fuzz/reduce/accept.h"
#include "fuzz/reduce/attempts.h"
#include "fuzz/reduce/edit.h"
#include "fuzz/reduce/simplicity.h"
#include "fuzz/reduce/simplify.h"
#include "fuzz/signature/builder.h"
#include "fuzz/signature/rewrite.h"
#include "fuzz/signature/type_edit.h"
#include "lowering/convention.h"
#include "lowering/conventions/va_list.h"
#include "lowering/type.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEWEST_AT_ONCE = 6,
    WORTH_A_ROUND = 30,
    MOST_AT_ONCE = 96, // candidates, for each failing case
    MOST_REMEMBERED = 10000,
};

struct reducer {
    attempt_set attempts;
    double deadline;
};

typedef struct {
    failing_case_list *trail;
    failing_case *best; // its last
    subject setting;    // how candidates are run
    bool confirmed;     // `best` has failed in this setting
    bool is_over;
    pass passes_listed;
    LIST(candidate) candidates; // for `best`, of the passes listed so far
    size_t next;                // the first that is not known to pass
    // An edit that has lost the fault once will mostly do so again, so it is tried last.
    LIST(uint64_t) useless;
    size_t useless_before; // of those, how many were tried before `best` was reached
    LIST(candidate) put_off;
} reduction;

typedef struct {
    reducer *reducer;
    attempt_set *attempts; // the reducer's
    const reducing *job;
    abi_types *types; // of the candidates
    size_t going;     // reductions that are not over
} candidate_batch;

reducer *reducer_new(harness *harness) {
    reducer *made = allocate(1, sizeof *made);
    made->attempts.harness = harness;
    return made;
}

void reducer_stop_at(reducer *reducer, double deadline) {
    reducer->deadline = deadline;
}

void reducer_free(reducer *reducer) {
    forget_attempts(&reducer->attempts);
    free(reducer);
}

// ---- Candidates

static bool has_been_useless(const reduction *r, uint64_t edit) {
    for (size_t i = 0; i < r->useless_before; i++)
        if (r->useless.items[i] == edit)
            return true;
    return false;
}

static void offer(reduction *r, abi_signature signature) {
    if (compare_simplicity(&signature, &r->best->signature) >= 0 ||
        may_be_another_fault(r->best, &signature))
        return;
    candidate made = {signature, r->passes_listed, hash_edit(&r->best->signature, &signature)};
    if (has_been_useless(r, made.edit))
        PUSH(r->put_off, made);
    else
        PUSH(r->candidates, made);
}

static void offer_stage(const candidate_batch *batch, reduction *r, simplify_stage stage) {
    const failure *failure = &r->best->failure;
    size_t toolchain = (size_t)__builtin_ctz(failure->toolchains);
    signature_list offered = simplify(batch->types, &r->best->signature, stage, failure->value,
                                      harness_extensions(batch->attempts->harness, toolchain));
    for (size_t i = 0; i < offered.count; i++)
        offer(r, offered.items[i]);
    free(offered.items);
}

// A crash names no value, so any may be the one.
static void offer_plain_victims(const candidate_batch *batch, reduction *r) {
    static const abi_kind kinds[] = {ABI_LONG, ABI_DOUBLE};
    const failing_case *best = r->best;
    for (uint32_t value = 0; value <= best->signature.arg_count; value++)
        for (size_t i = 0; i < COUNT_OF(kinds); i++)
            if (best->failure.value == value || best->failure.symptom == SYMPTOM_CRASH)
                offer(r, with_value_type(batch->types, &best->signature, value,
                                         abi_basic(batch->types, kinds[i])));
}

// Whichever rule has a value passed by its address, a large plain struct is passed so too.
static void offer_plain_reference(const candidate_batch *batch, reduction *r) {
    enum { TOO_MANY_WORDS = 5 };
    uint32_t value = r->best->failure.value;
    abi_placement *placement = placement_for(batch->attempts->harness, batch->types, r->best);
    if (value != NO_VALUE && value_of(placement, value)->by_reference)
        offer(r, with_value_type(
                     batch->types, &r->best->signature, value,
                     struct_of(batch->types, abi_basic(batch->types, ABI_LONG), TOO_MANY_WORDS)));
    abi_placement_free(placement);
}

static void offer_tail_caller_alone(const candidate_batch *batch, reduction *r) {
    abi_arg room[MAX_ARGS];
    abi_signature tail_caller = abi_tail_caller_signature(batch->types, &r->best->signature, room);
    signature_builder builder = builder_of(&tail_caller);
    offer(r, builder_finish(batch->types, &builder));
}

// A tail caller may pass on a value untouched, and a call with a static chain has no callee in C.
static void offer_with_both_sides(const candidate_batch *batch, reduction *r) {
    const abi_signature *signature = &r->best->signature;
    bool has_chain = has_arg(signature, ABI_STATIC_CHAIN);
    if (!has_chain && !signature->relay.tail)
        return;
    signature_builder builder = builder_of(signature);
    builder_drop_tail_caller(&builder);
    builder.count -= has_chain;
    builder.named -= has_chain && builder.named;
    memmove(builder.args, builder.args + has_chain, builder.count * sizeof *builder.args);
    offer(r, builder_finish(batch->types, &builder));
}

static void offer_variadic_call(const candidate_batch *batch, reduction *r) {
    signature_builder builder = builder_of(&r->best->signature);
    builder_make_ordinary(batch->types, &builder);
    offer(r, builder_finish(batch->types, &builder));
}

static void list_next_pass(const candidate_batch *batch, reduction *r) {
    static const simplify_stage stages[PASS_COUNT] = {[PASS_FOCUS] = STAGE_FOCUS,
                                                      [PASS_REMOVE] = STAGE_REMOVE,
                                                      [PASS_SPECIFIED] = STAGE_REMOVE,
                                                      [PASS_NORMALISE] = STAGE_NORMALISE};
    const failure *failure = &r->best->failure;
    pass pass = r->passes_listed;
    if (pass == PASS_DISPLACED) {
        if (failure->symptom == SYMPTOM_MISPLACED || failure->symptom == SYMPTOM_CRASH)
            offer_plain_victims(batch, r);
    } else if (pass == PASS_TAIL_CALLER) {
        if (r->best->signature.relay.tail && kind_of(failure) != FAULT_COMPILER)
            offer_tail_caller_alone(batch, r);
    } else if (pass == PASS_BOTH_SIDES) {
        if (kind_of(failure) != FAULT_COMPILER)
            offer_with_both_sides(batch, r);
    } else if (pass == PASS_BEFORE_LIST) {
        if (passes_va_list(&r->best->signature) && kind_of(failure) != FAULT_COMPILER)
            offer_variadic_call(batch, r);
    } else if (pass != PASS_SPECIFIED || is_seen_only_in_pairs(failure)) {
        offer_stage(batch, r, stages[pass]);
    }
    if (pass == PASS_NORMALISE)
        offer_plain_reference(batch, r);
    for (size_t i = 0; pass + 1 == PASS_COUNT && i < r->put_off.count; i++)
        PUSH(r->candidates, r->put_off.items[i]);
    r->passes_listed++;
}

// NULL after the last.
static const candidate *candidate_at(const candidate_batch *batch, reduction *r, size_t index) {
    while (index >= r->candidates.count && r->passes_listed < PASS_COUNT)
        list_next_pass(batch, r);
    return index < r->candidates.count ? &r->candidates.items[index] : NULL;
}

static void forget_candidates(reduction *r) {
    r->passes_listed = r->candidates.count = r->put_off.count = r->next = 0;
    r->useless_before = r->useless.count;
}

// ---- Rounds

static unsigned lowest(unsigned mask) {
    return mask & -mask;
}

subject narrow_setting(const failure *failure) {
    bool any_shape = failure->sides & BIT(SIDE_CALLEE) || !failure->shapes;
    unsigned shapes = any_shape ? BIT(SHAPE_GROUPED) : lowest(failure->shapes);
    return (subject){.toolchains = failure->toolchains,
                     .levels = lowest(failure->levels),
                     .shapes = kind_of(failure) == FAULT_LAYOUT ? 0 : shapes};
}

// Only the first candidate that fails is of use, so their number grows while they pass. The
// reductions share what a round costs by itself.
static size_t more_to_ask(const candidate_batch *batch, const reduction *r) {
    size_t count = FEWEST_AT_ONCE + WORTH_A_ROUND / batch->going + r->next;
    return count < MOST_AT_ONCE ? count : MOST_AT_ONCE;
}

// A compile ends at the first candidate that crashes it, and what it has not finished need not be
// tried if that one will do.
static bool skip_to_crash(candidate_batch *batch, reduction *r) {
    for (size_t i = r->next; r->confirmed && r->setting.compile_group && i < r->candidates.count &&
                             i <= r->next + more_to_ask(batch, r);
         i++) {
        const candidate *later = &r->candidates.items[i];
        const attempt *tried = attempt_for(batch->attempts, r->setting, &later->signature);
        if (tried->state == HAS_RUN && find_wanted(r->best, later, &tried->outcome)) {
            for (; r->next < i; r->next++)
                PUSH(r->useless, r->candidates.items[r->next].edit);
            return true;
        }
    }
    return false;
}

static void ask(candidate_batch *batch, reduction *r) {
    size_t full = batch->attempts->requests.count +
                  (r->confirmed || !r->setting.compile_group ? more_to_ask(batch, r) : 0);
    const candidate *next = NULL;
    for (size_t i = r->next;
         batch->attempts->requests.count < full && (next = candidate_at(batch, r, i)); i++)
        if (find_wanted(r->best, next,
                        &request(batch->attempts, r->setting, &next->signature)->outcome))
            return;
}

// The settings are tried from the cheapest on: the first level, the failure's own, and then all.
static void hear_confirmation(reduction *r, const outcome *outcome) {
    unsigned own_level = lowest(r->best->failure.levels);
    const failure *again =
        find_wanted(r->best, &(candidate){r->best->signature, .pass = PASS_REMOVE}, outcome);
    r->confirmed = again != NULL;
    if (again) {
        r->best->failure = *again;
        forget_candidates(r);
    } else if (!r->setting.levels) {
        r->is_over = true;
    } else if (r->setting.levels != own_level) {
        r->setting.levels = own_level;
    } else {
        r->setting.levels = 0;
        r->setting.shapes = ALL_SHAPES;
    }
}

static void hear_candidate(reduction *r, const outcome *outcome) {
    candidate heard = r->candidates.items[r->next++];
    const failure *found = find_wanted(r->best, &heard, outcome);
    if (!found) {
        PUSH(r->useless, heard.edit);
        return;
    }
    failing_case smaller = {heard.signature, .failure = *found};
    r->setting.toolchains = found->toolchains;
    PUSH(*r->trail, smaller);
    r->best = &r->trail->items[r->trail->count - 1];
    forget_candidates(r);
}

// The next signature to hear of, or NULL if the reduction is over.
static const abi_signature *next_to_hear(const candidate_batch *batch, reduction *r) {
    if (!r->confirmed)
        return &r->best->signature;
    const candidate *next = candidate_at(batch, r, r->next);
    if (r->best->is_minimal || (next && next->pass <= PASS_REMOVE))
        return next ? &next->signature : NULL;
    r->best->is_minimal = true;
    const reducing *job = batch->job;
    return next && !(job->is_enough && job->is_enough(job->context, r->best)) ? &next->signature
                                                                              : NULL;
}

// Goes as far as the attempts that have run allow, and then asks for more.
static void advance(candidate_batch *batch, reduction *r) {
    while (!r->is_over) {
        const abi_signature *next = next_to_hear(batch, r);
        const attempt *tried = next ? attempt_for(batch->attempts, r->setting, next) : NULL;
        if (!tried) {
            r->is_over = true;
        } else if (tried->state != HAS_RUN) {
            if (skip_to_crash(batch, r))
                continue;
            request(batch->attempts, r->setting, next);
            ask(batch, r);
            return;
        } else if (r->confirmed) {
            hear_candidate(r, &tried->outcome);
        } else {
            hear_confirmation(r, &tried->outcome);
        }
    }
}

static size_t count_going(const reduction *all, size_t count) {
    size_t going = 0;
    for (size_t i = 0; i < count; i++)
        going += !all[i].is_over;
    return going;
}

// Returns whether another may follow.
static bool play_round(candidate_batch *batch, reduction *all, size_t count, problem *problem) {
    enum { FEW = 6 };
    double deadline = batch->reducer->deadline;
    batch->going = count_going(all, count);
    for (size_t i = 0; i < count; i++)
        advance(batch, &all[i]);
    size_t left = count_going(all, count);
    bool leaves_them = batch->job->may_leave_some && left <= FEW && 2 * left <= count;
    return left && !leaves_them && !(deadline && seconds_now() >= deadline) &&
           run_requests(batch->attempts, problem);
}

bool reduce_cases(reducer *reducer, const reducing *job, problem *problem) {
    failing_case_list *trails = job->trails;
    size_t count = job->count;
    candidate_batch batch = {.reducer = reducer,
                             .attempts = &reducer->attempts,
                             .job = job,
                             .types = harness_new_types(reducer->attempts.harness)};
    reduction *all = allocate(count, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        failing_case *first = trails[i].items;
        first->signature = copy_signature(batch.types, &first->signature);
        all[i] = (reduction){&trails[i], first, .setting = narrow_setting(&first->failure)};
        all[i].setting.levels = BIT(0);
        all[i].setting.reduction = (uint32_t)i + 1;
        all[i].setting.compile_group =
            kind_of(&first->failure) == FAULT_COMPILER ? (uint32_t)i + 1 : 0;
    }
    while (play_round(&batch, all, count, problem)) {
    }
    for (size_t i = 0; i < count; i++) {
        for (failing_case *step = trails[i].items; step <= all[i].best; step++)
            step->signature = copy_signature(job->types, &step->signature);
        if (job->is_over)
            job->is_over[i] = all[i].is_over;
        free(all[i].candidates.items);
        free(all[i].useless.items);
        free(all[i].put_off.items);
    }
    bool is_done = !problem->status && batch.attempts->requests.count == 0;
    drop_requests(batch.attempts);
    if (problem->status || reducer->attempts.count > MOST_REMEMBERED)
        forget_attempts(&reducer->attempts);
    free(all);
    abi_types_free(batch.types);
    return is_done;
}
