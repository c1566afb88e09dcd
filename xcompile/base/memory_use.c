#include "xcompile/base/memory_use.h"

#include "xcompile/base/file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

// The second number of statm.
static size_t resident_pages(pid_t process) {
    problem gone = {0};
    char *path = format_text("/proc/%d/statm", (int)process),
         *text = file_read(path, BUFSIZ, NULL, &gone);
    size_t pages = text ? strtoul(text + strcspn(text, " "), NULL, 10) : 0;
    problem_clear(&gone);
    free(text);
    free(path);
    return pages;
}

process_list group_members(pid_t group) {
    command names = folder_list("/proc");
    process_list members = {0};
    for (size_t i = 0; i < names.count; i++) {
        pid_t process = (pid_t)strtol(names.words[i], NULL, 10);
        if (process > 0 && getpgid(process) == group)
            PUSH(members, process);
    }
    command_free(&names);
    return members;
}

size_t memory_of(const process_list *processes) {
    size_t pages = 0;
    for (size_t i = 0; i < processes->count; i++)
        pages += resident_pages(processes->items[i]);
    return pages * (size_t)sysconf(_SC_PAGESIZE);
}

size_t memory_limit(void) {
    struct rlimit set = {.rlim_cur = RLIM_INFINITY};
    getrlimit(RLIMIT_RSS, &set);
    return set.rlim_cur == RLIM_INFINITY ? (size_t)4 << 30 : set.rlim_cur;
}
