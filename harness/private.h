// What the harness learns when it is opened. Most users need only harness.h.
#pragma once

#include "harness/harness.h"
#include "harness/plan/machine.h"
#include "harness/setup/constructs.h"
#include "lowering/convention.h"
#include "xcompile/toolchain/compile.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

typedef struct {
    uint64_t of[BANK_COUNT];
} register_set;

static inline bool has_register(const register_set *set, const abi_register *reg) {
    return set->of[reg->bank] >> reg->number & 1;
}

static inline void add_register(register_set *set, const abi_register *reg) {
    assert((int)reg->bank < BANK_COUNT && reg->number < 64);
    set->of[reg->bank] |= (uint64_t)1 << reg->number;
}

typedef struct {
    feature_set features;
    convention_set conventions;
    construct_set constructs;
} lacking_set;

// A toolchain under test.
typedef struct {
    toolchain toolchain;
    const struct emitter *emitter;
    uint32_t maker; // if the emitter has one, its number
    unsigned extensions;
    lacking_set lacks;
    _Atomic size_t functions, fallbacks; // that it has compiled; and not with GlobalISel
    unsigned shapes;
    bool has_tried_extensions;
    const char *missing_extension;
    char *_Atomic trouble;                   // why it was left out of a whole batch, or NULL
    _Atomic double slowest_pace[MAX_LEVELS]; // in CPU seconds for a byte of source
    // A toolchain that is wrong about which registers survive a call is reported once. The probes
    // then go along with it, so that the fault does not show again in every signature.
    failure register_fault;
    uint8_t breaks_under_pressure[MAX_TOOLCHAINS]; // as in an outcome, by callee
    register_set clobbers;                         // preserved registers that it does not preserve
    register_set trusts; // scratch registers that it expects to be preserved
} tested_toolchain;

static inline bool have_same_habits(const tested_toolchain *a, const tested_toolchain *b) {
    return a->register_fault.symptom == b->register_fault.symptom &&
           memcmp(&a->clobbers, &b->clobbers, sizeof a->clobbers) == 0 &&
           memcmp(&a->trusts, &b->trusts, sizeof a->trusts) == 0;
}

typedef bool check_function(harness *harness, const subject *subjects, size_t count,
                            size_t batch_size, outcome *outcomes, problem *problem);
check_function compile_and_run;

struct harness {
    harness_options options;
    const platform *platform;
    abi_types *types;
    machine machine;
    tested_toolchain tested[MAX_TOOLCHAINS];
    size_t count, level_count;
    char levels[MAX_LEVELS + 1]; // those of the options, unless no toolchain has levels
    size_t maker_count;          // with any, the image has the C library, and clang links it
    bool compiles;               // otherwise every batch runs the same image
    toolchain reference;
    LIST(left_out) left_out;
    char *scratch;
    command clang;     // builds the runtime
    command linker;    // with the runtime's objects
    command probe;     // and its object, if it has one
    char *host_script; // the probe, if the runner runs that and it loads the image
    command runner;
    atomic_uint batches_made;
    _Atomic uint64_t compile_microseconds; // of CPU time, in the toolchains under test
    // What harness_check() does. A test of triage may put a script of faults here.
    check_function *check;
    bool is_open; // all of the above is known
};

bool is_pressure_signature(const abi_signature *signature);

// Compiles a file as the runtime is, and adds its object to `objects`.
bool compile_for_runtime(const harness *harness, const char *source, command *objects,
                         problem *problem);
// Adds the probe's object. One for wider vector registers than the harness's is built in `folder`.
bool add_probe(const harness *harness, const machine *machine, const char *folder, command *link,
               problem *problem);
// Takes `why`, which follows the toolchain's name. The first trouble stands.
void note_trouble(tested_toolchain *tested, char *why);

// The parts of opening a harness.
bool build_runtime(harness *harness, problem *problem);
bool choose_runner(harness *harness, problem *problem);
void learn_features(harness *harness);
// If some toolchain cannot take part even in this, it is given a `trouble`, and nothing is learnt.
bool learn_register_habits(harness *harness, problem *problem);
