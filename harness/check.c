// Checks subjects in batches, on all cores.
#include "harness/batch.h"
#include "xcompile/parallel.h"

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
        batch_settle(batch))
        batch_run(batch);
}

// Returns how many subjects it took. Only so many batches are held in memory at once.
static size_t check_some(harness *harness, const subject *subjects, size_t count, size_t batch_size,
                         outcome *outcomes, problem *problem) {
    size_t most = 4 * (size_t)harness->options.jobs, made = 0, taken = 0;
    workload load = {allocate(most, sizeof(batch)), allocate(most, sizeof(atomic_size_t)),
                     harness->count * harness->level_count};
    for (; made < most && taken < count; taken += load.batches[made++].count) {
        size_t size = count - taken < batch_size ? count - taken : batch_size;
        batch_start(&load.batches[made], harness, subjects + taken, size, outcomes + taken);
        atomic_init(&load.builds_left[made], load.builds_each);
    }
    parallel_for(harness->options.jobs, made * load.builds_each, work, &load);
    for (size_t i = 0; i < made; i++)
        batch_finish(&load.batches[i], problem);
    free(load.batches);
    free((void *)load.builds_left);
    return taken;
}

bool harness_check(harness *harness, const subject *subjects, size_t count, size_t batch_size,
                   outcome *outcomes, problem *problem) {
    memset(outcomes, 0, count * sizeof *outcomes);
    for (size_t done = 0; done < count && !problem->status;)
        done += check_some(harness, subjects + done, count - done, batch_size, outcomes + done,
                           problem);
    return !problem->status;
}
