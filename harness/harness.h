// Compiles callers and callees for signatures, runs them, and judges them against the model.
//
// In: subjects, each a signature with the toolchains, levels and call shapes to try. Out: an
// outcome for each. On the way a subject passes plan/, emit/, run/ and judge/; setup/ opens the
// harness.
#pragma once

#include "harness/outcome.h"
#include "lowering/feature.h"
#include "xcompile/toolchain/toolchain.h"

typedef struct {
    const abi_target *target;
    bool strict;
    const char *const *toolchains; // --cc values; these lists end with NULL, and may be NULL
    const char *const *links;      // more files to link
    const char *levels;            // one character each: "02"
    const char *runner;            // the command that runs an image, or NULL to choose one
    unsigned jobs;
    bool keep;     // the generated files
    bool compares; // there are two toolchains, and only what differs between them is a failure
} harness_options;

#define DEFAULT_LEVELS "02"

typedef struct harness harness;

// Finds the tools, builds the runtime, and learns what each toolchain can compile. NULL on failure.
// The options' text must outlive it.
harness *harness_open(const harness_options *options, problem *problem);
void harness_close(harness *harness);

const harness_options *harness_settings(const harness *harness);
size_t harness_toolchain_count(const harness *harness);
// A clang that is not under test. It is there only if some toolchain is neither gcc nor clang.
enum { REFERENCE_TOOLCHAIN = MAX_TOOLCHAINS };
const toolchain *harness_toolchain(const harness *harness, size_t index);
bool harness_has_cxx(const harness *harness);  // some toolchain is a compiler of C++
bool harness_compiles(const harness *harness); // false if no toolchain needs a compiler

// A toolchain whose code cannot be linked or run at all.
typedef struct {
    const char *label, *why;
} left_out;

// Enumerates those that have been left out so far: the label is NULL after the last.
left_out harness_left_out(const harness *harness, size_t index);

feature_set harness_lacks(const harness *harness, size_t toolchain);
// What is worth generating. A toolchain that has few features would be left out of most signatures,
// so this is all that any of those other than gcc and clang has.
feature_set harness_features(const harness *harness);
// A feature that must go from the type before each toolchain can express it, or FEATURE_COUNT.
feature harness_obstacle(const harness *harness, const abi_type *type);

unsigned harness_extensions(const harness *harness, size_t toolchain); // for abi_lower()
const char *harness_scratch(const harness *harness);
const command *harness_runner(const harness *harness); // empty if images run natively
// To the runner's words, adds what gives the emulator this vector length, if it is ours to choose.
void add_vector_cpu(command *run, const harness *harness, uint32_t vector_length);

typedef struct {
    size_t functions, fallbacks;
} selection_count;

// For a toolchain that picks its instruction selector: how often GlobalISel fell back, so far.
selection_count harness_selections(const harness *harness, size_t toolchain);
double harness_compile_seconds(const harness *harness); // of CPU time in the toolchains, so far
// Types for the harness's target, which the caller frees.
abi_types *harness_new_types(const harness *harness);
abi_types *new_types(const abi_target *target, bool strict);
// The ISA extensions that change passing, from the toolchain's predefined macros.
unsigned extensions_of(const abi_target *target, const toolchain *toolchain);

// Code that makes no call, in place of the callers and the callee. It is written only in C.
typedef enum {
    CONTROL_NONE,
    CONTROL_VALUES,       // copies each value as they would
    CONTROL_INITIALISERS, // reads back the constants that show where bit-fields lie
    CONTROL_SIGNAL,       // with its locals live, overwrites the stack as a signal handler may
} control;

bool has_control(const abi_signature *signature);

typedef struct {
    abi_signature signature;
    unsigned shapes;
    unsigned toolchains, levels; // which to use; 0 means all
    bool tabulate;               // work out where each member really went
    // If not 0, the reduction that it is a candidate of. That need not be sure of a hang, and where
    // its candidates keep crashing a compiler, the rest are left untried.
    uint32_t reduction;
    control control;
    bool has_own_group; // its grouped call shares no frame with another's
    // Where not NULL, that toolchain declares the function so. Its values must have like layouts.
    const abi_signature *spellings[MAX_TOOLCHAINS];
    // If not 0, it is only compiled, and only with its neighbours of the same number. That is for
    // what may well crash a compiler, which would lose the work of the whole batch.
    uint32_t compile_group;
    // If not NULL, it shares a batch with just those of its neighbours that have the same pointer.
    const void *own_batch;
    // If not 0, a clang whose front end makes the IR that every toolchain compiles. A batch has
    // one.
    unsigned front_end;
    const char *flag; // one more for the compilers, or NULL. A batch has one too
} subject;

enum { BATCH_SIZE = 256 };

// How many of these subjects make up the next batch. Those of one `own_batch` may be more than
// `batch_size`.
size_t next_batch_size(const subject *subjects, size_t count, size_t batch_size);

// Fills in one outcome for each subject. They are compiled in order, `batch_size` (at most
// BATCH_SIZE) at a time, so the outcomes do not depend on the number of jobs. One with scalable
// vectors and all the levels is run at both lengths, and its outcome is of the first at which it
// fails.
bool harness_check(harness *harness, const subject *subjects, size_t count, size_t batch_size,
                   outcome *outcomes, problem *problem);

// Subjects take the fewest compiles in the order of this.
uint64_t batch_key(const harness *harness, const subject *subject);

// The same call on a machine with another vector length. It lives as long as `types`.
abi_signature with_vector_length(abi_types *types, const abi_signature *signature, uint32_t length);

// `void f(long)`. Which registers survive a call is tested once for each toolchain, under register
// pressure, and reported as a failure of this signature.
abi_signature pressure_signature(abi_types *types);
bool harness_has_register_fault(const harness *harness);
