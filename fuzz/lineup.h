// Which toolchains take part in the replay of a case.
#pragma once

#include "fuzz/replay.h"

typedef struct {
    replay *replay;
    command labels;
    unsigned expected; // those of the labels that are recorded as failing
    unsigned judged;   // those whose behaviour the status is about
    const char *levels;
    const char *const *given; // by the user, with --cc
    bool is_plain; // it has only C compilers with no flags, which leave the image as it is
    bool done;
} lineup;

// One for each replay. Those that lack a toolchain are done already.
lineup *lineups_for(replay *replays, size_t count, const harness_options *settings);
void lineups_free(lineup *lineups, size_t count);
// Takes the reason.
void mark_absent(lineup *lineup, char *why);
