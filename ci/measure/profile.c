// usage: measure_profile ARGUMENTS OF abifuzz... --jobs 1
// This is abifuzz with a stopwatch round each stage. When it ends, it prints where the CPU time
// went, that of the programs which it ran included. With more jobs the stages would overlap.
// Its clock is that CPU time too, so --time means the same on a busy machine.
#include "cli/reproducer/upstream.h"
#include "fuzz/reduce/reduce.h"
#include "fuzz/triage/known.h"

#include <unistd.h>

typedef enum { FIRST, KNOWN, REDUCING, CONFIRMING, AGAIN, REPORTS, STAGES } stage;

static struct {
    const char *name;
    double seconds;
    size_t checks, signatures, programs;
} stages[STAGES + 1] = {
    [FIRST] = {.name = "first checks"},  [KNOWN] = {.name = "trying the known cases"},
    [REDUCING] = {.name = "reducing"},   [CONFIRMING] = {.name = "tables"},
    [AGAIN] = {.name = "running again"}, [REPORTS] = {.name = "reproducers and reports"},
};

static stage current = STAGES;
static double entered;
// A program's CPU time is known only once it ends. Until then, its limits go by the wall clock.
static _Thread_local double child_started;

static void enter(stage next) {
    current = next;
    entered = process_cpu_seconds();
}

static bool leave(bool result) {
    stages[current].seconds += process_cpu_seconds() - entered;
    current = STAGES;
    return result;
}

__attribute__((destructor)) static void print_stages(void) {
    double total = process_cpu_seconds();
    for (stage each = 0; each < STAGES; each++)
        fprintf(stderr, "profile: %2.0f%% %s: %.1f s, %zu signatures in %zu checks, %zu programs\n",
                100 * stages[each].seconds / total, stages[each].name, stages[each].seconds,
                stages[each].signatures, stages[each].checks, stages[each].programs);
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-use-internal-linkage)
__typeof__(seconds_now) __real_seconds_now, __wrap_seconds_now;
__typeof__(process_run) __real_process_run, __wrap_process_run;
__typeof__(harness_check) __real_harness_check, __wrap_harness_check;
__typeof__(add_known_findings) __real_add_known_findings, __wrap_add_known_findings;
__typeof__(reduce_cases) __real_reduce_cases, __wrap_reduce_cases;
__typeof__(confirm_cases) __real_confirm_cases, __wrap_confirm_cases;
__typeof__(write_upstream_report) __real_write_upstream_report, __wrap_write_upstream_report;

double __wrap_seconds_now(void) {
    return 1 + process_cpu_seconds() + (child_started ? __real_seconds_now() - child_started : 0);
}

// A campaign's first checks have threads of their own.
bool __wrap_harness_check(harness *harness, const subject *subjects, size_t count,
                          size_t batch_size, outcome *outcomes, problem *problem) {
    bool is_stage = current == STAGES;
    if (is_stage)
        enter(gettid() == getpid() ? AGAIN : FIRST);
    stages[current].checks += count > 0;
    stages[current].signatures += count;
    bool ran = __real_harness_check(harness, subjects, count, batch_size, outcomes, problem);
    return is_stage ? leave(ran) : ran;
}

bool __wrap_add_known_findings(bucket_set *buckets, const case_list *cases, bool *tried,
                               const failing_case *failures, size_t count, problem *problem) {
    enter(KNOWN);
    return leave(__real_add_known_findings(buckets, cases, tried, failures, count, problem));
}

bool __wrap_reduce_cases(reducer *reducer, const reducing *job, problem *problem) {
    enter(REDUCING);
    return leave(__real_reduce_cases(reducer, job, problem));
}

bool __wrap_confirm_cases(harness *harness, const failing_case *failing, size_t count,
                          confirmed_case *confirmed, problem *problem) {
    enter(CONFIRMING);
    return leave(__real_confirm_cases(harness, failing, count, confirmed, problem));
}

bool __wrap_write_upstream_report(const harness *harness, const finding *finding,
                                  const upstream_facts *facts, const char *folder,
                                  problem *problem) {
    enter(REPORTS);
    return leave(__real_write_upstream_report(harness, finding, facts, folder, problem));
}

process_result __wrap_process_run(const command *command, const process_limits *limits) {
    child_started = __real_seconds_now();
    process_result result = __real_process_run(command, limits);
    child_started = 0;
    stages[current].programs++;
    return result;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,misc-use-internal-linkage)
