#include "fuzz/generate/stream.h"

#include "fuzz/coverage/guided.h"
#include "fuzz/generate/generate.h"
#include "fuzz/generate/libfuzzer_feed.h"
#include "fuzz/generate/other_calls.h"
#include "fuzz/generate/random.h"
#include "fuzz/generate/sweep.h"
#include "fuzz/signature/rewrite.h"
#include "fuzz/signature/type_edit.h"
#include "harness/setup/conventions.h"
#include "lowering/convention.h"
#include "xcompile/base/process.h"

#include <stdlib.h>

const char *const engine_names[ENGINE_COUNT] = {"guided", "random", "libfuzzer", "exhaustive"};

struct stream {
    stream_options options;
    uint64_t next, end;
    // What each engine remembers.
    coverage seen;
    uint64_t guided_so_far;
    signature_list sweep;
    walk walk;
    feed *feed;
};

// Plain types are soon met without it, in any kind of call. A run of C++ is for classes.
static signature_list sweep_to_mix_in(abi_types *types, const stream_options *options) {
    if (!(options->features & FEATURES_OF_TYPES & FEATURES_EXOTIC) &&
        !(options->features & FEATURES_CXX))
        return (signature_list){0};
    signature_list all = {0};
    if (options->features & FEATURES_CXX)
        sweep_classes(&all, types, options->features);
    else
        all = plan_sweep(types, options->features);
    random_source random = random_stream(options->seed, UINT64_MAX);
    for (size_t left = all.count; left > 1; left--) {
        abi_signature *drawn = &all.items[random_below(&random, (uint32_t)left)];
        abi_signature last = all.items[left - 1];
        all.items[left - 1] = *drawn;
        *drawn = last;
    }
    return all;
}

stream *stream_open(abi_types *types, const stream_options *options) {
    stream *made = allocate(1, sizeof *made);
    *made = (stream){*options, options->shard, .end = options->count ? options->count : UINT64_MAX};
    if (options->harness && options->features & harness_features(options->harness))
        made->options.features &= harness_features(options->harness);
    options = &made->options;
    if (options->engine == ENGINE_GUIDED) {
        made->seen = coverage_copy(options->earlier);
        made->sweep = options->omits_sweep ? (signature_list){0} : sweep_to_mix_in(types, options);
    } else if (options->engine == ENGINE_EXHAUSTIVE) {
        made->walk = options->sweeps ? (walk){.signatures = plan_sweep(types, options->features)}
                                     : plan_walk(types, options->features);
        made->end =
            made->end < made->walk.signatures.count ? made->end : made->walk.signatures.count;
    } else if (options->engine == ENGINE_LIBFUZZER) {
        made->feed = feed_new(options->search_program, options->corpus, options->features,
                              mix_hash(options->seed, options->shard));
    }
    return made;
}

void stream_close(stream *stream) {
    if (!stream)
        return;
    coverage_free(&stream->seen);
    free(stream->sweep.items);
    free(stream->walk.signatures.items);
    feed_free(stream->feed);
    free(stream);
}

// The engines choose ordinary calls. The walk has no others.
static bool is_other(const stream *stream, const abi_types *types, uint64_t number) {
    const stream_options *options = &stream->options;
    return options->engine != ENGINE_EXHAUSTIVE &&
           is_other_call(abi_types_target(types), options->features, options->seed, number);
}

// Most faults show in a value or two, and a small signature costs a tenth of a large one. Plain
// types have too few shapes to need them.
static bool is_small(const stream_options *options, uint64_t number) {
    enum { SMALL_FIRST = 1 << 14, AT_FIRST = 19, LATER = 5 };
    return options->engine == ENGINE_GUIDED && options->features & FEATURES_EXOTIC &&
           number % (number < SMALL_FIRST ? AT_FIRST : LATER) != 0;
}

// Five in seven are from the sweep while it lasts, since few numbers of shards divide seven.
static uint64_t place_in_sweep(uint64_t number) {
    return number % 7 >= 5 ? UINT64_MAX : number / 7 * 5 + number % 7;
}

static bool is_swept(const stream *stream, uint64_t number) {
    return place_in_sweep(number) < stream->sweep.count;
}

static abi_signature guided_at(stream *stream, abi_types *types, uint64_t number) {
    const stream_options *options = &stream->options;
    if (is_swept(stream, number))
        return copy_signature(types, &stream->sweep.items[place_in_sweep(number)]);
    guidance wanted = {options->features, options->seed, number,
                       .is_small = is_small(options, number)};
    return (is_other(stream, types, number) ? guided_other_call
                                            : guided_signature)(types, &stream->seen, &wanted);
}

// Each guided signature depends on all before it, so a shard makes the other shards' too.
static abi_signature next_guided(stream *stream, abi_types *types) {
    while (stream->guided_so_far < stream->next && !process_cancelled()) {
        abi_types *passing = types_like(types);
        guided_at(stream, passing, stream->guided_so_far++);
        abi_types_free(passing);
    }
    return guided_at(stream, types, stream->guided_so_far++);
}

static void clear_obstacles(const harness *harness, abi_types *types, abi_signature *signature) {
    for (uint32_t i = 0; i <= signature->arg_count; i++)
        for (feature cure;
             (cure = harness_obstacle(harness, value_type(signature, i))) != FEATURE_COUNT;)
            *signature = with_value_type(types, signature, i,
                                         without_feature(types, value_type(signature, i), cure));
}

bool stream_next(stream *stream, abi_types *types, numbered_signature *next, problem *problem) {
    const stream_options *options = &stream->options;
    if (stream->next >= stream->end)
        return false;
    if (options->engine == ENGINE_GUIDED)
        next->signature = next_guided(stream, types);
    else if (is_other(stream, types, stream->next))
        next->signature =
            generate_other_call(types, options->features, options->seed, stream->next);
    else if (options->engine == ENGINE_RANDOM)
        next->signature = generate_signature(types, options->features, options->seed, stream->next);
    else if (options->engine == ENGINE_EXHAUSTIVE)
        next->signature = copy_signature(types, &stream->walk.signatures.items[stream->next]);
    else if (!feed_next(stream->feed, types, &next->signature, problem))
        return false;
    if (options->harness && !next->signature.relay.tail && !next->signature.variadic)
        next->signature.convention =
            harness_convention(options->harness, next->signature.convention, stream->next);
    if (options->harness)
        clear_obstacles(options->harness, types, &next->signature);
    next->number = stream->next;
    next->is_small = is_swept(stream, stream->next) || is_small(options, stream->next);
    stream->next += options->shards;
    return true;
}

static size_t share_of(const stream *stream, uint64_t count) {
    return (count + stream->options.shards - 1 - stream->options.shard) / stream->options.shards;
}

size_t stream_length(const stream *stream) {
    return stream->end == UINT64_MAX ? 0 : share_of(stream, stream->end);
}

const walk *stream_walk(const stream *stream) {
    return stream->options.engine == ENGINE_EXHAUSTIVE ? &stream->walk : NULL;
}

size_t stream_walk_share(const stream *stream) {
    return share_of(stream, stream->walk.signatures.count);
}
