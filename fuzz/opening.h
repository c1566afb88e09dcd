// What `compare` tries before it fuzzes: the cases on which compilers have gone wrong before, each
// type of the sweep, and the exhaustive walk of the plain classes.
#pragma once

#include "fuzz/campaign.h"

typedef struct {
    size_t tried, total; // of this shard's
} share_tried;

typedef struct opening {
    share_tried cases, sweep, walk;
} opening;

// `cases` may be empty. Of `fuzzing`, it takes the features, the shard and the harness. If the
// campaign has a deadline, each part stops early rather than leave the fuzzing no time.
opening run_opening(campaign *campaign, const case_list *cases, bool walks,
                    const stream_options *fuzzing, problem *problem);
