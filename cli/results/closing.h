// How a run came out, in plain words. All is read from its JSON summary, which may be a merged one.
#pragma once

#include "cli/results/gaps.h"
#include "cli/text/colour.h"

// Whether it gives exit status 1: it is new, or `check` met it in the user's own declarations.
bool fails_run(const json_t *finding);
size_t count_failing(const json_t *summary);
// The findings on this target that blame this toolchain, and are new or else known.
size_t count_faults(const json_t *summary, const json_t *target, const json_t *toolchain, bool new);

// The caller frees these texts.
char *verdict_text(const json_t *summary); // "Nothing new: every failure is a known finding."
char *checked_text(const json_t *summary); // "Checked 1204 signatures ..."
colour verdict_colour(const json_t *summary);

// ---- The last lines of a run, in their order

// Of SKIPS_NOT_CHECKED it lists only the first few.
void print_checked(FILE *out, const json_t *summary, skip_choice skips);
// Where to look next: after a run, and after a list of its findings. `folder` holds the results.
void print_next_steps(FILE *out, const json_t *summary, const char *folder);
void print_way_to_findings(FILE *out, const json_t *summary, const char *folder);
void print_way_to_report(FILE *out); // in their place, after a run that wrote nothing
void print_verdict(FILE *out, const json_t *summary);
