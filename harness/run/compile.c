#include "harness/run/compile.h"

#include "harness/emit/emitter.h"
#include "harness/run/identical.h"
#include "harness/run/libcall.h"
#include "lowering/conventions/libcall.h"
#include "xcompile/base/file.h"
#include "xcompile/toolchain/diagnostics.h"
#include "xcompile/toolchain/dialect.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// ---- How long to wait
//
// A hang has to be met many times before it is reduced, so a compile is stopped at a few times the
// slowest pace seen so far. Only the run that makes a finding's table waits long enough to be sure.
// Over many tests the pace varies less.

enum { SLOWDOWN = 4, SLOWDOWN_OF_MANY = 2, MANY_TESTS = 32, START_UP_BYTES = 16 << 10 };

static double work_in(size_t source_bytes) {
    return (double)(source_bytes + START_UP_BYTES);
}

// A part of a batch is only split further, and a candidate is smaller than what did hang.
static double grace_seconds(const unit *unit) {
    const subject *subject = unit->tests[0]->subject;
    if (unit->count > 1 || subject->reduction)
        return 0.1;
    return subject->tabulate ? HANG_SECONDS : 0.5;
}

static double cpu_limit(const tested_toolchain *tested, const unit *unit, size_t source_bytes) {
    double expected = tested->slowest_pace[unit->level] * work_in(source_bytes);
    double slowdown = unit->count >= MANY_TESTS ? SLOWDOWN_OF_MANY : SLOWDOWN;
    return expected > 0 ? slowdown * expected + grace_seconds(unit) : 0;
}

static void note_pace(_Atomic double *slowest_pace, const compile_job *job, size_t source_bytes) {
    double pace = job->cpu_seconds / work_in(source_bytes), slowest = *slowest_pace;
    while (pace > slowest && !atomic_compare_exchange_weak(slowest_pace, &slowest, pace))
        continue;
}

// ---- Compiling

// In C and in IR, only the head of a function ends so, and a group's switch.
static void count_functions(tested_toolchain *tested, const compile_job *job, const char *source) {
    for (const char *at = source; tested->toolchain.selector && (at = strstr(at, " {\n")); at++)
        tested->functions += strncmp(at - strlen("(SITE)"), "(SITE)", strlen("(SITE)")) != 0;
    tested->fallbacks += job->fallbacks;
}

static void note_code(const unit *unit, const char *object) {
    uint64_t code = hash_object(object);
    for (size_t i = 0; i < unit->count; i++)
        unit->tests[i]->builds[unit->toolchain][unit->level].code = code;
}

// How many tests a compiler had begun, by the milestones in what it left of the object.
static size_t count_reached(const unit *unit, const char *object) {
    enum { LARGEST_OBJECT = 64 << 20 };
    problem ignored = {0};
    size_t size = 0, reached = 0;
    char *bytes = file_read(object, LARGEST_OBJECT, &size, &ignored);
    for (size_t i = 0; bytes && i < unit->count; i++) {
        char *mark = format_text(MILESTONE, unit->tests[i]->number);
        reached = memmem(bytes, size, mark, strlen(mark)) ? i + 1 : reached;
        free(mark);
    }
    problem_clear(&ignored);
    free(bytes);
    return reached;
}

typedef struct {
    compile_status status;
    char *diagnostics;
    size_t reached; // after a crash that names no test, how many it had begun; or 0
} attempt;

static attempt try_compiling(batch *batch, const unit *unit) {
    build *build = &batch->builds[unit->toolchain][unit->level];
    tested_toolchain *tested = &batch->harness->tested[unit->toolchain];
    char level = batch->harness->options.levels[unit->level];
    char *stem =
        format_text("%s/cc%zu-O%c-%u", batch->folder, unit->toolchain, level, build->units_made++);
    const emitter *emitter = emitter_for(&tested->toolchain, signature_of(unit->tests[0]));
    char *source = format_text("%s%s", stem, source_suffix(emitter->language));
    char *object = format_text("%s.o", stem);
    text_buffer text;
    write_unit(text_open(&text), emitter, unit);
    text.bytes = in_dialect(tested->toolchain.dialect, text_close(&text));
    text.size = strlen(text.bytes);
    compile_job job = {level, source, object, .cpu_limit = cpu_limit(tested, unit, text.size),
                       .flags = unit->tests[0]->machine.vector_length
                                    ? batch->harness->platform->vector_flags
                                    : NULL};
    unsigned front_end = unit->tests[0]->subject->front_end;
    job.front_end = front_end ? &batch->harness->tested[__builtin_ctz(front_end)].toolchain : NULL;
    job.last_flag = unit->tests[0]->subject->flag;
    job.omits_version = batch->harness->options.compares;
    compile_status status = file_write(source, text.bytes, text.size, &build->problem)
                                ? toolchain_compile(&tested->toolchain, &job)
                                : COMPILE_ABORTED;
    attempt made = {status, .diagnostics = job.diagnostics};
    batch->harness->compile_microseconds += (uint64_t)(job.cpu_seconds * 1e6);
    if (status == COMPILE_DONE) {
        command_add(&build->objects, object);
        note_pace(&tested->slowest_pace[unit->level], &job, text.size);
        count_functions(tested, &job, text.bytes);
        if (is_libcall(signature_of(unit->tests[0])))
            note_routine_calls(unit, object);
        if (batch->harness->options.compares)
            note_code(unit, object);
    } else if (status == COMPILE_ABORTED) {
        fail(&build->problem, EXIT_COULD_NOT_CHECK, "%s", job.diagnostics ? job.diagnostics : "");
    } else if (status == COMPILE_CRASHED && !strstr(job.diagnostics, TEST_MARK)) {
        made.reached = count_reached(unit, object);
    }
    free(text.bytes);
    free(object);
    free(source);
    free(stem);
    return made;
}

// Notes each number that follows the mark.
static void find_named(const char *diagnostics, const char *mark, bool *named) {
    for (const char *at = diagnostics; (at = strstr(at, mark));) {
        at += strlen(mark);
        unsigned long number = isdigit((unsigned char)*at) ? strtoul(at, NULL, 10) : BATCH_SIZE;
        if (number < BATCH_SIZE)
            named[number] = true;
    }
}

static void find_named_tests(const unit *unit, const char *diagnostics, bool *is_named) {
    bool groups[BATCH_SIZE] = {false};
    find_named(diagnostics, TEST_MARK, is_named);
    if (!strstr(diagnostics, TEST_MARK))
        find_named(diagnostics, GROUP_MARK, groups);
    for (size_t i = 0; i < unit->count; i++) {
        const test *test = unit->tests[i];
        is_named[test->number] |= test->shapes[unit->toolchain] & BIT(SHAPE_GROUPED) &&
                                  groups[test->builds[unit->toolchain][unit->level].group];
    }
}

// Where one crash has been, more are likely, and each names only its function.
static void compile_part(batch *batch, const unit *whole, test **tests, size_t count) {
    bool has_stopped = batch->builds[whole->toolchain][whole->level].stops;
    compile_unit(batch, &(unit){whole->toolchain, whole->level, tests, count, .types = whole->types,
                                .has_lone_sites = has_stopped || whole->has_lone_sites});
}

static void note_unbuilt(const unit *unit, test *test, compile_status status,
                         const char *diagnostics) {
    test->builds[unit->toolchain][unit->level].status = status;
    test->builds[unit->toolchain][unit->level].diagnostics = copy_text(diagnostics);
}

static bool is_refusal(compile_status status, const char *diagnostics) {
    return status == COMPILE_REJECTED && strstr(diagnostics, "error in backend");
}

// Whether a test that the diagnostics name need not be compiled alone: LLVM's back end has refused
// its very function, or has crashed there on a step towards a case. A crash may be due to what an
// earlier function left behind, but the case that such steps end in is run alone.
static bool is_believed(const unit *unit, compile_status status, const char *diagnostics) {
    return (is_refusal(status, diagnostics) ||
            (status == COMPILE_CRASHED && unit->tests[0]->subject->reduction)) &&
           (strstr(diagnostics, TEST_MARK) || unit->has_lone_sites);
}

// Each stop costs a compile. One that is wanted is enough, and others soon are. Returns 0 for none.
static uint32_t reduction_to_give_up(const build *build, const unit *unit, const bool *is_named) {
    enum { FEW_STOPS = 3 };
    if (build->stops <= FEW_STOPS && !unit->tests[0]->subject->compile_group)
        return 0;
    for (size_t i = 0; i < unit->count; i++)
        if (is_named[unit->tests[i]->number])
            return unit->tests[i]->subject->reduction;
    return 0;
}

// A compiler that stopped at a test, or crashed, has not seen all of the others, so many are
// halved: the next stop then wastes less.
static void compile_in_parts(batch *batch, const unit *unit, compile_status status,
                             const char *diagnostics) {
    enum { FEW_TESTS = 32 };
    bool is_named[BATCH_SIZE] = {false};
    if (status == COMPILE_REJECTED || strstr(diagnostics, TEST_MARK) || unit->has_lone_sites)
        find_named_tests(unit, diagnostics, is_named);
    build *build = &batch->builds[unit->toolchain][unit->level];
    bool saw_all = status == COMPILE_REJECTED && !is_refusal(status, diagnostics);
    build->stops += !saw_all;
    uint32_t given_up = saw_all ? 0 : reduction_to_give_up(build, unit, is_named);
    test **rest = allocate(unit->count, sizeof(test *));
    size_t count = 0;
    for (size_t i = 0; i < unit->count; i++) {
        bool is_spared = !is_named[unit->tests[i]->number];
        if (is_spared && given_up && unit->tests[i]->subject->reduction == given_up)
            unit->tests[i]->builds[unit->toolchain][unit->level].is_untried = true;
        else if (is_spared)
            rest[count++] = unit->tests[i];
        else if (is_believed(unit, status, diagnostics))
            note_unbuilt(unit, unit->tests[i], status, diagnostics);
        else
            compile_part(batch, unit, &unit->tests[i], 1);
    }
    bool has_named = count < unit->count;
    size_t first = has_named && (saw_all || count < FEW_TESTS) ? count : count / 2;
    compile_part(batch, unit, rest, first);
    compile_part(batch, unit, rest + first, count - first);
    free((void *)rest);
}

static bool has_work(const batch *batch, const unit *unit) {
    return unit->count && !batch->builds[unit->toolchain][unit->level].problem.status;
}

// Takes the attempt.
static void settle(batch *batch, const unit *unit, attempt made) {
    bool failed = made.status == COMPILE_REJECTED || made.status == COMPILE_CRASHED;
    if (failed && unit->count > 1)
        compile_in_parts(batch, unit, made.status, made.diagnostics);
    else if (failed)
        note_unbuilt(unit, unit->tests[0], made.status, made.diagnostics);
    free(made.diagnostics);
}

static void leave_untried(const unit *unit) {
    for (size_t i = 0; i < unit->count; i++)
        unit->tests[i]->builds[unit->toolchain][unit->level].is_untried = true;
}

// Halving takes about one compile for each test if many crash. This takes two for each crash: the
// last test that was begun is tried alone, and those before it wait to be compiled together. Of a
// crash's candidates, one that crashes is enough. Takes the attempt.
static void follow_milestones(batch *batch, const unit *whole, attempt made) {
    unit rest = *whole, passed = *whole;
    passed.tests = allocate(whole->count, sizeof(test *));
    passed.count = 0;
    bool has_enough = false;
    while (made.reached && rest.count > 1) {
        test **last = &rest.tests[made.reached - 1];
        while (rest.tests < last)
            passed.tests[passed.count++] = *rest.tests++;
        rest.tests++;
        rest.count -= made.reached;
        free(made.diagnostics);
        compile_part(batch, whole, last, 1);
        has_enough = (*last)->subject->compile_group &&
                     (*last)->builds[whole->toolchain][whole->level].status == COMPILE_CRASHED;
        made = !has_enough && has_work(batch, &rest) ? try_compiling(batch, &rest) : (attempt){0};
    }
    settle(batch, &rest, made);
    if (has_enough) {
        leave_untried(&passed);
        leave_untried(&rest);
    } else {
        compile_unit(batch, &passed);
    }
    free((void *)passed.tests);
}

void compile_unit(batch *batch, const unit *unit) {
    if (!has_work(batch, unit))
        return;
    attempt made = try_compiling(batch, unit);
    (made.reached && unit->count > 1 ? follow_milestones : settle)(batch, unit, made);
}

void judge_compiles(test *test, size_t toolchain) {
    unsigned crashed = 0, rejected = 0;
    for (size_t level = 0; level < MAX_LEVELS; level++) {
        compile_status status = test->builds[toolchain][level].status;
        crashed |= status == COMPILE_CRASHED ? BIT(level) : 0;
        test->outcome->is_untried |= test->builds[toolchain][level].is_untried;
        rejected |= status == COMPILE_REJECTED ? BIT(level) : 0;
    }
    if (test->outcome->is_untried && !test->subject->compile_group && !(crashed | rejected) &&
        test->toolchains & BIT(toolchain))
        leave_out(test, toolchain, copy_text("was not tried, after crashes on its like"));
    if (!(crashed | rejected))
        return;
    const char *diagnostics =
        test->builds[toolchain][__builtin_ctz(crashed ? crashed : rejected)].diagnostics;
    char *gist = crashed ? crash_message(diagnostics) : refusal_message(diagnostics);
    if (!crashed) {
        leave_out(test, toolchain, format_text("rejects it: %s", gist));
        test->outcome->refused |= BIT(toolchain);
        free(gist);
        return;
    }
    test->toolchains &= ~BIT(toolchain);
    test->outcome->notes[toolchain] = gist;
    failure crash = compiler_failure(test->outcome, toolchain, SYMPTOM_COMPILER_CRASH);
    crash.levels = crashed;
    crash.shapes = test->subject->shapes & ALL_SHAPES;
    outcome_add_failure(test->outcome, crash);
}
