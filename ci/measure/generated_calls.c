// usage: measure_generated_calls
// Sends each engine's signatures of C and C++ through the model, on every target, with and without
// --strict and each ISA extension. It compiles nothing. It exits with 1 if a placement breaks an
// invariant.
#include "cdecl/print.h"
#include "fuzz/generate/invariants.h"
#include "fuzz/generate/stream.h"
#include "lowering/convention.h"

#include <stdlib.h>

typedef struct {
    engine engine;
    uint64_t count;
    bool is_cxx;
} run;

static const run runs[] = {{ENGINE_GUIDED, 500, false},
                           {ENGINE_RANDOM, 4000, false},
                           {ENGINE_GUIDED, 500, true},
                           {ENGINE_RANDOM, 4000, true}};

// The invariants are those of a target's own convention, in C.
static const char *breach_in(const lowered *call) {
    if (!call->placement)
        return "a generated signature is not valid";
    bool is_c = !(abi_signature_features(call->signature) & FEATURES_CXX);
    return is_c && abi_is_ordinary(call->signature) ? broken_invariant(call) : NULL;
}

static bool lowers_soundly(const abi_types *types, const abi_signature *signature,
                           unsigned extensions) {
    abi_placement *placement = abi_lower(types, signature, extensions);
    const char *breach = breach_in(&(lowered){types, signature, extensions, placement});
    abi_placement_free(placement);
    if (breach) {
        char *text = cdecl_signature_text(signature, NAMES_CANONICAL);
        fprintf(stderr, "%s: %s\n%s", abi_target_name(abi_types_target(types)), breach, text);
        free(text);
    }
    return !breach;
}

static bool lowers_with_each_extension(const abi_types *types, const abi_signature *signature) {
    const abi_target *target = abi_types_target(types);
    bool sound = lowers_soundly(types, signature, 0);
    for (size_t i = 0; sound && i < target->extension_count; i++)
        sound = lowers_soundly(types, signature, target->extensions[i].bit);
    return sound;
}

static bool lowers_stream(const abi_target *target, bool strict, run run) {
    feature_set of_cxx = (FEATURES_ALL & ~FEATURES_ONLY_C) | abi_cxx_features(target);
    abi_types *types = new_types(target, strict);
    coverage none = coverage_new(types);
    stream *stream =
        stream_open(types, &(stream_options){.engine = run.engine,
                                             .features = run.is_cxx ? of_cxx : FEATURES_ALL,
                                             .seed = 1,
                                             .count = run.count,
                                             .shards = 1,
                                             .earlier = &none});
    bool sound = true;
    for (numbered_signature next; sound && stream_next(stream, types, &next, &(problem){0});)
        sound = lowers_with_each_extension(types, &next.signature);
    stream_close(stream);
    coverage_free(&none);
    abi_types_free(types);
    return sound;
}

int main(void) {
    bool sound = true;
    for (size_t i = 0; abi_target_at(i); i++)
        for (size_t k = 0; k < COUNT_OF(runs); k++)
            for (int strict = 0; strict <= 1; strict++)
                sound &= lowers_stream(abi_target_at(i), strict, runs[k]);
    return !sound;
}
