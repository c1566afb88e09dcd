// Picks the one line that matters out of what a compiler wrote. The caller frees each text.
#pragma once

// Less gcc's notes that an ABI has changed, which -w leaves. They name functions that did compile.
char *without_abi_notes(const char *diagnostics);

// The first error, without its place.
char *refusal_message(const char *diagnostics);

#define TIMED_OUT "timed out"

// The failed assertion or internal error; or else how it ended, and the pass that it was in.
char *crash_message(const char *diagnostics);

// A message without what changes from one source to the next: numbers, paths and quoted names.
char *general_message(const char *message);
// How much to print where they are wanted whole: all, but for a flood and the last end of line.
int shown_length(const char *diagnostics);
