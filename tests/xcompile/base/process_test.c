#include "fixture.h"

#include "xcompile/base/file.h"
#include "xcompile/base/parallel.h"
#include "xcompile/base/process.h"

#include <signal.h>
#include <unistd.h>

static const process_limits roomy = {.seconds = 20, .output_limit = 64 << 20};

static process_result run_script(const char *script, process_limits limits) {
    command shell = {0};
    COMMAND_ADD(&shell, "sh", "-c", script);
    process_result result = process_run(&shell, &limits);
    command_free(&shell);
    return result;
}

static void assert_ends(process_result result, process_end end, const char *description) {
    assert_text(process_describe(&result), description);
    assert_int_equal(result.end, end);
    process_result_free(&result);
}

// A killed orphan stays a zombie until something reaps it.
static bool is_running(long id) {
    char *path = format_text("/proc/%ld/stat", id);
    problem problem = {0};
    char *status = file_read(path, 4096, NULL, &problem);
    bool running = status && !strstr(status, ") Z ");
    free(problem.message);
    free(status);
    free(path);
    return running;
}

static void assert_dies(const char *id_text) {
    long id = strtol(id_text, NULL, 10);
    assert_true(id > 0);
    for (int i = 0; i < 500 && is_running(id); i++)
        usleep(10000);
    assert_false(is_running(id));
}

static void tells_how_a_program_ended(void **state) {
    (void)state;
    assert_ends(run_script("printf 'In f:\\nx: error: bad\\nmore\\n' >&2; exit 3", roomy),
                PROCESS_EXITED, "exited with status 3: x: error: bad");
    assert_ends(run_script("kill -SEGV $$", roomy), PROCESS_SIGNALLED,
                "was killed by signal 11 (Segmentation fault)");
    command absent = {0};
    command_add(&absent, "./absent");
    assert_ends(process_run(&absent, &roomy), PROCESS_NOT_STARTED,
                "could not be started: No such file or directory");
    command_free(&absent);
}

static void sets_up_the_childs_surroundings(void **state) {
    (void)state;
    write_text("input", "given\n");
    setenv("LC_ALL", "de_DE.UTF-8", 1);
    process_limits limits = roomy;
    limits.input = "input";
    limits.scratch = "/scratch";
    process_result result = run_script("cat; echo $LC_ALL $TMPDIR; ulimit -c", limits);
    assert_string_equal(result.output, "given\nC /scratch\n0\n");
    process_result_free(&result);
}

static void keeps_all_of_a_large_output(void **state) {
    (void)state;
    process_result result =
        run_script("head -c 200000 /dev/zero >&2; head -c 40000000 /dev/zero", roomy);
    assert_true(process_succeeded(&result));
    assert_int_equal(result.output_size, 40000000);
    process_result_free(&result);
}

static void stops_a_flood(void **state) {
    (void)state;
    process_limits limits = {.seconds = 20, .output_limit = 4};
    assert_ends(run_script("printf 1234", limits), PROCESS_EXITED, "exited with status 0");
    assert_ends(run_script("yes >&2", limits), PROCESS_FLOODED, "wrote too much output: y");
    process_result result = run_script("printf 12345", limits);
    assert_string_equal(result.output, "1234");
    assert_ends(result, PROCESS_FLOODED, "wrote too much output");
}

static void a_timeout_kills_the_whole_group(void **state) {
    (void)state;
    process_limits limits = {.seconds = 0.5, .output_limit = 100};
    process_result result = run_script("sleep 30 >&- 2>&- & echo $!; exec >&- 2>&-; wait", limits);
    assert_dies(result.output);
    assert_ends(result, PROCESS_TIMED_OUT, "timed out");
}

static void only_time_on_the_cpu_counts_against_its_limit(void **state) {
    (void)state;
    process_limits limits = {.seconds = 20, .cpu_seconds = 0.2, .output_limit = 100};
    assert_ends(run_script("sleep 0.4", limits), PROCESS_EXITED, "exited with status 0");
    process_result result =
        run_script("trap 'echo here; exit 1' XCPU; while :; do :; done", limits);
    assert_string_equal(result.output, "here\n");
    assert_ends(result, PROCESS_TIMED_OUT, "timed out");
    result = run_script("(while :; do :; done); exit 1", limits);
    assert_ends(result, PROCESS_TIMED_OUT, "timed out");
}

// With its soft limit raised to the hard one, it would be killed with no SIGXCPU.
static void a_grandchild_that_missed_the_cpu_limit_still_gets_it(void **state) {
    (void)state;
    process_result result =
        run_script("sleep 0.1; (ulimit -St $(ulimit -Ht); trap 'echo here; exit 1' XCPU;"
                   "while :; do :; done); exit 1",
                   (process_limits){.seconds = 20, .cpu_seconds = 0.2, .output_limit = 100});
    assert_string_equal(result.output, "here\n");
    assert_ends(result, PROCESS_TIMED_OUT, "timed out");
}

static void a_grandchild_holding_the_pipe_is_not_awaited(void **state) {
    (void)state;
    double start = seconds_now();
    process_result result = run_script("sleep 30 & echo $!", roomy);
    assert_dies(result.output);
    assert_ends(result, PROCESS_EXITED, "exited with status 0");

    result =
        run_script("mkfifo left; setsid sh -c 'echo $$ >left; exec sleep 30' & cat left", roomy);
    pid_t outside_group = (pid_t)strtol(result.output, NULL, 10);
    assert_true(outside_group > 0 && kill(outside_group, SIGKILL) == 0);
    assert_ends(result, PROCESS_EXITED, "exited with status 0");
    assert_true(seconds_now() - start < 10);
}

static void list_descriptors(void *context, size_t index) {
    ((process_result *)context)[index] = run_script("ls /proc/self/fd", roomy);
}

static void threads_do_not_leak_pipes_to_each_others_children(void **state) {
    (void)state;
    enum { COUNT = 48 };
    process_result alone, results[COUNT];
    list_descriptors(&alone, 0);
    parallel_for(8, COUNT, list_descriptors, results);
    for (size_t i = 0; i < COUNT; i++) {
        assert_string_equal(results[i].output, alone.output);
        assert_ends(results[i], PROCESS_EXITED, "exited with status 0");
    }
    process_result_free(&alone);
}

static void a_deadline_cancels_until_the_next_is_set(void **state) {
    (void)state;
    process_cancel_at(seconds_now() + 0.2);
    assert_ends(run_script("sleep 30", roomy), PROCESS_CANCELLED, "was cancelled");
    assert_true(process_cancelled() && !process_interrupted());
    process_cancel_at(0);
    assert_ends(run_script("true", roomy), PROCESS_EXITED, "exited with status 0");
}

static void cancel(int signal_number) {
    (void)signal_number;
    process_cancel_all();
}

static void sleep_or_interrupt(void *context, size_t index) {
    const char *script = index < 2 ? "sleep 30" : "sleep 0.1; kill -USR1 $PPID; sleep 30";
    ((process_result *)context)[index] = run_script(script, roomy);
}

static void a_signal_handler_cancels_every_child(void **state) {
    (void)state;
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = cancel}, NULL);
    process_result results[3];
    double start = seconds_now();
    parallel_for(3, 3, sleep_or_interrupt, results);
    assert_true(seconds_now() - start < 3);
    for (size_t i = 0; i < 3; i++)
        assert_ends(results[i], PROCESS_CANCELLED, "was cancelled");
    assert_ends(run_script(": >started", roomy), PROCESS_CANCELLED, "was cancelled");
    assert_int_not_equal(access("started", F_OK), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(tells_how_a_program_ended),
        FOLDER_TEST(sets_up_the_childs_surroundings),
        FOLDER_TEST(keeps_all_of_a_large_output),
        FOLDER_TEST(stops_a_flood),
        FOLDER_TEST(a_timeout_kills_the_whole_group),
        FOLDER_TEST(only_time_on_the_cpu_counts_against_its_limit),
        FOLDER_TEST(a_grandchild_that_missed_the_cpu_limit_still_gets_it),
        FOLDER_TEST(a_grandchild_holding_the_pipe_is_not_awaited),
        FOLDER_TEST(threads_do_not_leak_pipes_to_each_others_children),
        FOLDER_TEST(a_deadline_cancels_until_the_next_is_set),
        FOLDER_TEST(a_signal_handler_cancels_every_child), // last: a cancel cannot be undone
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
