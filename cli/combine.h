// Joins the summaries of several runs into one. The runs are as parse_result() returns them.
#pragma once

#include "cli/json.h"

// Counts are added, and findings with one target and id become one, shown by its shortest case.
// `missing_shards` lists what the runs' plans call for, but no run finished.
json_t *combine_runs(const json_t *runs);
// The finding in `summary` with this target and id, or NULL.
json_t *finding_in(const json_t *summary, const char *target, const char *id);
bool is_new(const json_t *finding);

// `history` maps each date to its `signatures`, and to its `new` and `known` findings as sets.
void add_to_history(json_t *history, const json_t *run);
