// The processes of a running program, and how much memory they take.
#pragma once

#include "xcompile/base/support.h"

#include <sys/types.h>

typedef LIST(pid_t) process_list;

process_list group_members(pid_t group);

// The resident bytes of all the processes. Address space would be no measure: a
// sanitized compiler, an emulator and node each reserve far more than they use.
size_t memory_of(const process_list *processes);
// 4 GiB, or what `ulimit -m` says.
size_t memory_limit(void);
