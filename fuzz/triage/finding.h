// One root cause, and the small case that stands for it.
#pragma once

#include "fuzz/cases/case_file.h"
#include "fuzz/reduce/simplify.h"
#include "fuzz/triage/title.h"
#include "fuzz/triage/trigger.h"
#include "xcompile/toolchain/diagnostics.h"

#include <string.h>

enum { ID_LENGTH = 8 };

// A failing case, run with every toolchain, level and shape, and tabulated.
typedef struct confirmed_case {
    failing_case failing; // its failure has all the toolchains of the family that fail alike
    outcome outcome;
    unsigned levels, shapes; // if not 0, the only ones in which no other fault comes first
    command fingerprints;    // that it has at each level
    signature_list others;   // that it must be compiled with, if it does not fail alone
    size_t others_before;    // how many of those come before it
    // If not NULL, it is no change: both sides have it under this flag, or if "", in some runs.
    const char *latent;
} confirmed_case;

#define COMPANY_PREFIX "compiled_with" // starts the names of those in a case file

static inline bool is_company(const abi_signature *signature) {
    return signature->name && strncmp(signature->name, COMPANY_PREFIX, strlen(COMPANY_PREFIX)) == 0;
}

typedef struct {
    char id[ID_LENGTH + 1];
    confirmed_case smallest; // for a known finding, only the failing case
    const case_file *known;  // or NULL
    LIST(size_t) origins;    // the inputs in which it was seen
    failure first_seen;      // in the first of those
    unsigned toolchains;     // those in which it was seen
} finding;

static inline bool has_timed_out(const failing_case *failing) {
    return strcmp(failing->failure.fingerprint.message, TIMED_OUT) == 0;
}

// Whether the verdict says that the failure's toolchains are the ones at fault.
static inline bool blames_toolchains(verdict verdict) {
    return verdict != VERDICT_UNSPECIFIED && verdict != VERDICT_MODEL_SUSPECT &&
           verdict != VERDICT_DIFFERENT_TYPES;
}

// FNV-1a, carried on from `hash`.
#define FIRST_HASH 2166136261U
uint32_t hash_text(uint32_t hash, const char *text);

// The same for the same fingerprint, trigger and families, whatever the seed, the versions or the
// machine.
void name_finding(finding *finding, const harness *harness, const abi_types *types);
void confirmed_case_free(confirmed_case *confirmed);
void finding_free(finding *finding);

// Takes the failure from the outcome, with each toolchain that shares it; or else none.
void settle_confirmed_case(const harness *harness, confirmed_case *confirmed);
// Fills in a confirmed case for each failing case. One that does not fail again is given no
// toolchains.
bool confirm_cases(harness *harness, const failing_case *failing, size_t count,
                   confirmed_case *confirmed, problem *problem);

void write_case_line(FILE *out, const char *key, const char *text); // `// abifuzz: KEY TEXT`
// The confirmed case as a case file. The caller frees it.
char *case_text(const harness *harness, const confirmed_case *confirmed, const char *id);
