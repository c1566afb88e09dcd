// The numbered signatures of one run, whatever chooses them.
//
// In: a seed, a set of features and an engine. Out: signature number N, the same on any machine.
#pragma once

#include "fuzz/coverage/coverage.h"
#include "fuzz/coverage/walk.h"
#include "harness/harness.h"

typedef enum {
    ENGINE_GUIDED,
    ENGINE_RANDOM,
    ENGINE_LIBFUZZER,
    ENGINE_EXHAUSTIVE,
    ENGINE_COUNT,
} engine;

extern const char *const engine_names[ENGINE_COUNT];

typedef struct {
    engine engine;
    feature_set features;
    uint64_t seed;
    uint64_t count;          // of the whole run, or 0 for as many as there are
    unsigned shard, shards;  // this run takes every `shards`th signature, from number `shard`
    const coverage *earlier; // the guided engine steers away from this
    const char *search_program, *corpus; // for libFuzzer: see libfuzzer_feed.h
    const harness *harness; // if not NULL, only what its toolchains can express is generated
    bool sweeps; // the exhaustive engine gives the signatures of sweep.h, in place of the walk's
    bool omits_sweep; // the guided engine leaves those out, since they are tried before it starts
} stream_options;

typedef struct stream stream;

typedef struct {
    abi_signature signature;
    uint64_t number;
    bool is_small; // and so worth only one level
} numbered_signature;

// `types` gives the target, and must outlive the stream, as must the options' text.
stream *stream_open(abi_types *types, const stream_options *options);
void stream_close(stream *stream);
// The signature lives as long as `types`. False at the end, or on a problem.
bool stream_next(stream *stream, abi_types *types, numbered_signature *next, problem *problem);
size_t stream_length(const stream *stream); // for this shard, or 0 if it is not known

const walk *stream_walk(const stream *stream); // NULL unless it is exhaustive
// How many of the walk's signatures are this shard's.
size_t stream_walk_share(const stream *stream);
