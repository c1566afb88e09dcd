// The folder that --out names. Whatever is in it is whole, whenever the run is stopped.
#pragma once

#include "cli/json.h"
#include "fuzz/campaign.h"

typedef struct {
    const finding *finding;
    char *path;
    bool was_there; // from an earlier run
} saved_finding;

typedef struct results {
    const char *folder;
    char run[32];           // this run's name in runs/, once it has been saved
    const harness *harness; // of the campaign that is running
    LIST(saved_finding) saved;
} results;

// Makes the campaign save each finding as it comes.
void results_follow(results *results, campaign *campaign);
void results_free(results *results);
// The finding's folder, or NULL.
const char *results_path(const results *results, const finding *finding);

bool save_leftovers(const results *results, const campaign *campaign, problem *problem);
// As this run's own file in runs/, and as summary.json. Saving again replaces both.
bool save_summary(results *results, const json_t *summary, problem *problem);

// ---- For any results folder

#define DEFAULT_OUT "abifuzz-out"
enum { LARGEST_RESULT = 256 << 20 };

// Makes the folder if need be, and replaces the file as one step.
bool write_text(const char *folder, const char *name, const char *text, problem *problem);
// Where the finding with this case belongs. `*was_there` says whether it is there already.
char *finding_folder(const char *results, const char *id, const char *text, bool *was_there);
// A folder is filled under this name, which merge ignores, and then renamed.
char *draft_folder(const char *results);
bool rename_draft(const char *draft, const char *results, const char *path, problem *problem);
// The name in runs/ for a summary.json from a release that kept no runs/.
char *name_of_lone_summary(const char *text);
// Copies such a summary there, before it is replaced.
bool keep_lone_summary(const char *results, problem *problem);
