// Checks subjects in batches, on all cores.
#include "harness/plan/relayout.h"
#include "harness/run/batch.h"
#include "lowering/conventions/libcall.h"
#include "xcompile/base/parallel.h"

#include <stdlib.h>
#include <string.h>

// Each build is a task, so that even one batch keeps several cores busy. The thread that finishes
// a batch's last build goes on to run it.
typedef struct {
    batch *batches;
    atomic_size_t *builds_left;
    size_t builds_each;
} workload;

static void work(void *context, size_t index) {
    const workload *load = context;
    batch *batch = &load->batches[index / load->builds_each];
    // The last toolchain and level tend to be the slowest, so they start first.
    size_t build = load->builds_each - 1 - index % load->builds_each;
    batch_compile(batch, build % batch->harness->count, build / batch->harness->count);
    if (atomic_fetch_sub(&load->builds_left[index / load->builds_each], 1) == 1 &&
        batch_settle(batch) && !batch->tests->subject->compile_group)
        batch_run(batch);
}

// ---- Which subjects can share a batch

typedef enum {
    ORDINARY,
    WITH_ATTRIBUTES,
    IN_IR,
    TO_LIBRARY, // whose routines are then the probe, in the whole image
    ON_SHORT_VECTORS,
    ON_LONG_VECTORS,
    SETTING_COUNT
} setting;

static setting setting_of(const abi_signature *signature) {
    if (abi_uses_vectors(signature))
        return signature->vector_length == LONG_VECTORS ? ON_LONG_VECTORS : ON_SHORT_VECTORS;
    if (is_libcall(signature))
        return TO_LIBRARY;
    if (is_ir(signature))
        return IN_IR;
    return signature->attributes ? WITH_ATTRIBUTES : ORDINARY;
}

uint64_t batch_key(const harness *harness, const subject *subject) {
    const abi_signature *signature = &subject->signature;
    uint64_t setting = setting_of(signature), is_other = !abi_is_ordinary(signature);
    uint64_t extensions = extensions_by_attribute(harness->options.target, signature);
    return setting << 56 | extensions << 16 | is_other << 8 | subject->levels;
}

size_t next_batch_size(const subject *subjects, size_t count, size_t batch_size) {
    size_t most = subjects->own_batch ? BATCH_SIZE : batch_size, size = 1;
    while (size < count && size < most && subjects[size].own_batch == subjects->own_batch)
        size++;
    return size;
}

static const abi_type *at_length(abi_types *types, const abi_type *type, uint32_t length) {
    abi_type changed = *type;
    changed.vector_length = length;
    return is_scalable(type) ? abi_define(types, &changed) : type;
}

abi_signature with_vector_length(abi_types *types, const abi_signature *signature,
                                 uint32_t length) {
    abi_signature changed = *signature;
    abi_arg *args = abi_types_alloc(types, (signature->arg_count + 1) * sizeof *args);
    if (!args)
        out_of_memory();
    for (uint32_t i = 0; i < signature->arg_count; i++) {
        args[i] = signature->args[i];
        args[i].type = at_length(types, args[i].type, length);
    }
    changed.args = args;
    changed.result = at_length(types, signature->result, length);
    changed.vector_length = length;
    return changed;
}

// The subjects as they are run, setting by setting.
typedef struct {
    abi_types *types;
    LIST(subject) subjects;
    LIST(size_t) origins;
    outcome *outcomes;
} run_order;

static void add_by_setting(run_order *order, const subject *subjects, size_t first, size_t end) {
    for (setting each = 0; each < SETTING_COUNT; each++) {
        for (size_t i = first; i < end; i++) {
            subject next = subjects[i];
            if (setting_of(&next.signature) != (each == ON_LONG_VECTORS ? ON_SHORT_VECTORS : each))
                continue;
            if (each == ON_LONG_VECTORS && next.levels)
                continue;
            if (each == ON_LONG_VECTORS)
                next.signature = with_vector_length(order->types, &next.signature, LONG_VECTORS);
            PUSH(order->subjects, next);
            PUSH(order->origins, i);
        }
    }
}

// Only `batch_size` neighbours are sorted together, so checking just those again compiles the same.
static run_order make_run_order(const harness *harness, const subject *subjects, size_t count,
                                size_t batch_size) {
    run_order made = {.types = harness_new_types(harness)};
    for (size_t first = 0, end = 0; first < count; first = end) {
        end = first + next_batch_size(subjects + first, count - first, batch_size);
        add_by_setting(&made, subjects, first, end);
    }
    made.outcomes = allocate(made.subjects.count, sizeof(outcome));
    return made;
}

// Frees the order.
static void hand_back(run_order *order, outcome *outcomes) {
    for (size_t i = 0; i < order->subjects.count; i++) {
        outcome *kept = &outcomes[order->origins.items[i]], *next = &order->outcomes[i];
        bool replaces = next->vector_length != LONG_VECTORS ||
                        (!kept->failure_count && (next->failure_count || !kept->ran));
        outcome_free(replaces ? kept : next);
        if (replaces)
            *kept = *next;
    }
    free(order->subjects.items);
    free(order->origins.items);
    free(order->outcomes);
    abi_types_free(order->types);
}

// ---- Checking

static size_t count_alike(const abi_target *target, const subject *subjects, size_t most) {
    unsigned extensions = extensions_by_attribute(target, &subjects->signature);
    setting first = setting_of(&subjects->signature);
    size_t count = 1;
    while (count < most && setting_of(&subjects[count].signature) == first &&
           subjects[count].compile_group == subjects->compile_group &&
           extensions_by_attribute(target, &subjects[count].signature) == extensions)
        count++;
    return count;
}

// Returns how many subjects it took. Only so many batches are held in memory at once.
static size_t check_some(harness *harness, const subject *subjects, size_t count, size_t batch_size,
                         outcome *outcomes, problem *problem) {
    size_t most = 4 * (size_t)harness->options.jobs, made = 0, taken = 0;
    workload load = {allocate(most, sizeof(batch)), allocate(most, sizeof(atomic_size_t)),
                     harness->count * harness->level_count};
    for (; made < most && taken < count; taken += load.batches[made++].count) {
        size_t size = next_batch_size(subjects + taken, count - taken, batch_size);
        batch_start(&load.batches[made], harness, subjects + taken,
                    count_alike(harness->options.target, subjects + taken, size), outcomes + taken);
        atomic_init(&load.builds_left[made], load.builds_each);
    }
    parallel_for(harness->options.jobs, made * load.builds_each, work, &load);
    for (size_t i = 0; i < made; i++)
        batch_finish(&load.batches[i], problem);
    free(load.batches);
    free((void *)load.builds_left);
    return taken;
}

static void check_all(harness *harness, run_order *all, size_t batch_size, problem *problem) {
    for (size_t done = 0; done < all->subjects.count && !problem->status;)
        done += check_some(harness, all->subjects.items + done, all->subjects.count - done,
                           batch_size, all->outcomes + done, problem);
}

// Any other guess at a layout is the model's own, and one that no toolchain shares is worth
// showing.
static bool takes_agreed_layout(const subject *subject, const outcome *outcome) {
    return outcome->agreed_layout &&
           (subject->shapes == LAYOUT_ONLY ||
            abi_signature_features(&subject->signature) & FEATURE(ATTRIBUTE));
}

static void check_by_agreed_layouts(harness *harness, run_order *first, size_t batch_size,
                                    problem *problem) {
    run_order again = {.types = harness_new_types(harness)};
    for (size_t i = 0; i < first->subjects.count; i++) {
        subject next = first->subjects.items[i];
        if (!takes_agreed_layout(&next, &first->outcomes[i]))
            continue;
        abi_placement *placement = abi_lower(harness->types, &next.signature, 0);
        layout_facts facts = list_layout_facts(harness->options.target, placement);
        next.signature =
            with_layout(again.types, &next.signature, &facts, first->outcomes[i].agreed_layout);
        PUSH(again.subjects, next);
        PUSH(again.origins, i);
        free(facts.items);
        abi_placement_free(placement);
    }
    again.outcomes = allocate(again.subjects.count, sizeof(outcome));
    check_all(harness, &again, batch_size, problem);
    hand_back(&again, first->outcomes);
}

bool compile_and_run(harness *harness, const subject *subjects, size_t count, size_t batch_size,
                     outcome *outcomes, problem *problem) {
    run_order all = make_run_order(harness, subjects, count, batch_size);
    check_all(harness, &all, batch_size, problem);
    check_by_agreed_layouts(harness, &all, batch_size, problem);
    hand_back(&all, outcomes);
    return !problem->status;
}

bool harness_check(harness *harness, const subject *subjects, size_t count, size_t batch_size,
                   outcome *outcomes, problem *problem) {
    memset(outcomes, 0, count * sizeof *outcomes);
    return harness->check(harness, subjects, count, batch_size, outcomes, problem);
}
