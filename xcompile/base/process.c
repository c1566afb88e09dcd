#include "xcompile/base/process.h"

#include "xcompile/base/memory_use.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT, ERRORS, STREAM_COUNT };
enum { FIRST_BUFFER_SIZE = 4096, PIPE_SIZE = 256 << 10, LARGEST_FILE = 1 << 30 };

// How long to sleep between looks at the child, the clock and the cancel flag, in nanoseconds.
enum { SHORTEST_NAP = 50 * 1000, LONGEST_NAP = 50 * 1000 * 1000 };

static atomic_bool interrupted;
static _Atomic double cancel_time;
static FILE *_Atomic command_log;

void process_show_commands(FILE *log) {
    command_log = log;
}

void process_cancel_all(void) {
    interrupted = true;
}

bool process_interrupted(void) {
    return interrupted;
}

void process_cancel_at(double deadline) {
    cancel_time = deadline;
}

bool process_cancelled(void) {
    double deadline = cancel_time;
    return interrupted || (deadline && seconds_now() >= deadline);
}

// One of the child's output streams. `bytes` always has room for a final NUL.
typedef struct {
    int from, to; // the ends of its pipe; -1 once closed
    char *bytes;
    size_t size, capacity;
} capture;

static void close_end(int *end) {
    if (*end >= 0)
        close(*end);
    *end = -1;
}

// Close-on-exec, or a child of another thread would hold the pipe open.
static bool open_pipe(capture *stream) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    fcntl(ends[0], F_SETPIPE_SZ, PIPE_SIZE); // so that neither end waits for each small part
    stream->from = ends[0];
    stream->to = ends[1];
    return true;
}

static capture empty_capture(void) {
    return (capture){-1, -1, allocate(FIRST_BUFFER_SIZE, 1), 0, FIRST_BUFFER_SIZE};
}

static void read_some(capture *stream) {
    stream->bytes = with_room(stream->bytes, stream->size + 1, &stream->capacity, 1);
    size_t room = stream->capacity - stream->size - 1;
    ssize_t count = read(stream->from, stream->bytes + stream->size, room);
    if (count > 0)
        stream->size += (size_t)count;
    else if (count == 0 || errno != EINTR)
        close_end(&stream->from);
}

static char *finish_capture(capture *stream, size_t limit) {
    close_end(&stream->from);
    if (stream->size > limit)
        stream->size = limit;
    stream->bytes[stream->size] = '\0';
    return stream->bytes;
}

// posix_spawn() cannot set a limit, so children inherit "no core files" from this process. An
// inherited SIG_IGN for SIGCHLD would throw their exit statuses away.
static void prepare_for_children(void) {
    struct rlimit core = {0};
    getrlimit(RLIMIT_CORE, &core);
    core.rlim_cur = 0;
    setrlimit(RLIMIT_CORE, &core);
    signal(SIGCHLD, SIG_DFL);
}

static bool sets_variable(const char *entry, const char *name) {
    size_t length = strlen(name);
    return strncmp(entry, name, length) == 0 && entry[length] == '=';
}

static command child_environment(const char *scratch) {
    command entries = {0};
    for (char **entry = environ; *entry; entry++)
        if (!sets_variable(*entry, "LC_ALL") && !(scratch && sets_variable(*entry, "TMPDIR")))
            command_add(&entries, *entry);
    // Naming the frames of a crash would take clang longer than compiling.
    COMMAND_ADD(&entries, "LC_ALL=C", "LLVM_DISABLE_SYMBOLIZATION=1");
    if (scratch) {
        char *entry = format_text("TMPDIR=%s", scratch);
        command_add(&entries, entry);
        free(entry);
    }
    return entries;
}

// A new process group, with no signal blocked or ignored.
static void isolate(posix_spawnattr_t *attributes) {
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(attributes, &signals);
    posix_spawnattr_setflags(attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                             POSIX_SPAWN_SETSIGDEF);
}

// Returns 0 or an errno.
static int spawn(pid_t *child, char **words, const process_limits *limits, capture *streams) {
    if (!open_pipe(&streams[OUTPUT]) || !open_pipe(&streams[ERRORS]))
        return errno;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, streams[OUTPUT].to, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, streams[ERRORS].to, STDERR_FILENO);
    const char *input = limits->input ? limits->input : "/dev/null";
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input, O_RDONLY, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    isolate(&attributes);
    command environment = child_environment(limits->scratch);
    int error = posix_spawnp(child, words[0], &actions, &attributes, words, environment.words);
    command_free(&environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

// Waits up to `nap` for either stream, and reads what has come. Returns whether anything happened.
static bool read_streams(capture *streams, long nap) {
    struct pollfd watched[STREAM_COUNT];
    for (int i = 0; i < STREAM_COUNT; i++)
        watched[i] = (struct pollfd){.fd = streams[i].from, .events = POLLIN};
    int ready = ppoll(watched, STREAM_COUNT, &(struct timespec){.tv_nsec = nap}, NULL);
    for (int i = 0; i < STREAM_COUNT; i++)
        if (watched[i].revents)
            read_some(&streams[i]);
    return ready != 0;
}

// Leaves the child unreaped, so that its group's id cannot be reused before the group is killed.
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

// Time during which this process was suspended, as by Ctrl-Z, is not held against the child.
static double seconds_watched_since(double *last) {
    double before = *last;
    *last = seconds_now();
    return *last - before < 1 ? *last - before : 1;
}

static void set_limits(pid_t process, const process_limits *limits) {
    rlim_t whole_seconds = (rlim_t)limits->cpu_seconds + 1;
    if (limits->cpu_seconds > 0)
        prlimit(process, RLIMIT_CPU, &(struct rlimit){whole_seconds, whole_seconds + 1}, NULL);
    prlimit(process, RLIMIT_FSIZE, &(struct rlimit){LARGEST_FILE, LARGEST_FILE}, NULL);
}

// Looking costs time, and a program that ends soon cannot take much. On a busy machine a driver may
// start its compiler before it has its own limits, so the rest of the group get theirs here.
static bool takes_too_much(pid_t child, const process_limits *limits, double watched,
                           double *last_look) {
    static const double interval = 0.2;
    if (watched - *last_look < interval)
        return false;
    *last_look = watched;
    process_list members = group_members(child);
    for (size_t i = 0; i < members.count; i++)
        if (members.items[i] != child)
            set_limits(members.items[i], limits);
    bool is_too_much = memory_of(&members) > memory_limit();
    free(members.items);
    return is_too_much;
}

static bool is_past_cpu_limit(pid_t child, const process_limits *limits) {
    clockid_t clock = 0;
    struct timespec used = {0};
    return limits->cpu_seconds > 0 && clock_getcpuclockid(child, &clock) == 0 &&
           clock_gettime(clock, &used) == 0 &&
           (double)used.tv_sec + (double)used.tv_nsec / 1e9 > limits->cpu_seconds;
}

// Reads until the child has ended and its pipes are empty (PROCESS_EXITED), or a limit is passed.
// The end of a pipe proves nothing: a child may close it early, and a grandchild may keep it open.
static process_end watch(pid_t child, const process_limits *limits, capture *streams) {
    double watched = 0, last_look = 0, last = seconds_now();
    bool is_warned = false;
    for (long nap = SHORTEST_NAP;;) {
        bool ended = has_ended(child);
        if (ended)
            kill(-child, SIGKILL);
        bool active = read_streams(streams, ended ? 0 : nap);
        if (process_cancelled())
            return PROCESS_CANCELLED;
        if (streams[OUTPUT].size > limits->output_limit ||
            streams[ERRORS].size > limits->output_limit)
            return PROCESS_FLOODED;
        if (ended && !active)
            return PROCESS_EXITED;
        watched += seconds_watched_since(&last);
        if (!ended && watched > limits->seconds)
            return PROCESS_TIMED_OUT;
        if (!ended && takes_too_much(child, limits, watched, &last_look))
            return PROCESS_OUT_OF_MEMORY;
        if (!ended && !is_warned && is_past_cpu_limit(child, limits))
            is_warned = kill(child, SIGXCPU) == 0;
        if (active)
            nap = SHORTEST_NAP;
        else if (2 * nap <= LONGEST_NAP)
            nap *= 2;
    }
}

static double cpu_seconds_in(const struct rusage *usage) {
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
}

double process_cpu_seconds(void) {
    struct rusage own, children;
    getrusage(RUSAGE_SELF, &own);
    getrusage(RUSAGE_CHILDREN, &children);
    return cpu_seconds_in(&own) + cpu_seconds_in(&children);
}

// The kernel counts the limit in ticks, so the time that it reports can fall a little short.
static bool ran_out_of_cpu(const process_result *result, const process_limits *limits) {
    return limits->cpu_seconds > 0 && !process_succeeded(result) &&
           result->cpu_seconds > 0.9 * limits->cpu_seconds;
}

static process_result supervise(pid_t child, const process_limits *limits, capture *streams) {
    set_limits(child, limits);
    process_result result = {.end = watch(child, limits, streams)};
    kill(-child, SIGKILL);
    kill(child, SIGKILL); // it may have left its group
    int status = 0;
    struct rusage usage = {0};
    TEMP_FAILURE_RETRY(wait4(child, &status, 0, &usage));
    result.cpu_seconds = cpu_seconds_in(&usage);
    if (result.end != PROCESS_EXITED)
        return result;
    result.end = WIFSIGNALED(status) ? PROCESS_SIGNALLED : PROCESS_EXITED;
    result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (ran_out_of_cpu(&result, limits))
        result.end = PROCESS_TIMED_OUT;
    return result;
}

// When either end of this pipe closes, the kernel signals the owner of the other. Only this process
// holds the ends, so the child's whole group is killed however this process dies.
static void tie_group_to(const int lifeline[2], pid_t child) {
    for (int i = 0; i < 2; i++) {
        fcntl(lifeline[i], F_SETOWN, -child);
        fcntl(lifeline[i], F_SETSIG, SIGKILL);
        fcntl(lifeline[i], F_SETFL, O_ASYNC);
    }
}

static void show(const command *command) {
    FILE *log = command_log;
    if (!log)
        return;
    char *text = command_text(command);
    fprintf(log, "+ %s\n", text);
    free(text);
}

static process_result run(const command *command, const process_limits *limits, capture *streams) {
    if (process_cancelled())
        return (process_result){.end = PROCESS_CANCELLED};
    static pthread_once_t prepared = PTHREAD_ONCE_INIT;
    pthread_once(&prepared, prepare_for_children);
    show(command);
    int lifeline[2];
    if (pipe2(lifeline, O_CLOEXEC) != 0)
        return (process_result){.end = PROCESS_NOT_STARTED, .code = errno};
    pid_t child = 0;
    int error = command->count ? spawn(&child, command->words, limits, streams) : ENOENT;
    if (!error)
        tie_group_to(lifeline, child);
    close_end(&streams[OUTPUT].to);
    close_end(&streams[ERRORS].to);
    process_result result = error ? (process_result){.end = PROCESS_NOT_STARTED, .code = error}
                                  : supervise(child, limits, streams);
    close(lifeline[0]);
    close(lifeline[1]);
    return result;
}

process_result process_run(const command *command, const process_limits *limits) {
    capture streams[STREAM_COUNT] = {empty_capture(), empty_capture()};
    process_result result = run(command, limits, streams);
    result.output = finish_capture(&streams[OUTPUT], limits->output_limit);
    result.output_size = streams[OUTPUT].size;
    result.errors = finish_capture(&streams[ERRORS], limits->output_limit);
    return result;
}

bool process_succeeded(const process_result *result) {
    return result->end == PROCESS_EXITED && result->code == 0;
}

static void print_end(FILE *out, const process_result *result) {
    switch (result->end) {
    case PROCESS_EXITED:
        fprintf(out, "exited with status %d", result->code);
        break;
    case PROCESS_SIGNALLED:
        fprintf(out, "was killed by signal %d (%s)", result->code, strsignal(result->code));
        break;
    case PROCESS_TIMED_OUT:
        fputs("timed out", out);
        break;
    case PROCESS_FLOODED:
        fputs("wrote too much output", out);
        break;
    case PROCESS_OUT_OF_MEMORY:
        fputs("took too much memory", out);
        break;
    case PROCESS_CANCELLED:
        fputs("was cancelled", out);
        break;
    case PROCESS_NOT_STARTED:
        fprintf(out, "could not be started: %s", strerror(result->code));
        break;
    }
}

// The first line that reports an error, as context or warnings may come before it; else the first.
static const char *first_error_line(const char *errors) {
    const char *line = strcasestr(errors, "error");
    if (!line)
        return errors + strspn(errors, "\n");
    while (line > errors && line[-1] != '\n')
        line--;
    return line;
}

char *process_describe(const process_result *result) {
    enum { LONGEST_LINE = 400 };
    text_buffer text;
    FILE *out = text_open(&text);
    print_end(out, result);
    const char *line = first_error_line(result->errors);
    size_t length = strcspn(line, "\n");
    if (length > 0 && result->end != PROCESS_TIMED_OUT)
        fprintf(out, ": %.*s", length < LONGEST_LINE ? (int)length : LONGEST_LINE, line);
    return text_close(&text);
}

void process_result_free(process_result *result) {
    free(result->output);
    free(result->errors);
    result->output = result->errors = NULL;
}
