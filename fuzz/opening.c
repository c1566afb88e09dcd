#include "fuzz/opening.h"

#include "fuzz/triage/company.h"
#include "lowering/type.h"

#include <stdlib.h>

enum { CASES_AT_ONCE = 24 };

// How much each part may take of the time that is left. The sweep finds the most for its time; but
// in C++ only its start has classes.
static const double cases_share = 0.4, sweep_share = 0.7, cxx_sweep_share = 0.3, walk_share = 0.2;

typedef LIST(const case_file *) file_list;

static double time_at(const campaign *campaign, double share) {
    double now = seconds_now();
    return campaign->deadline ? now + share * (campaign->deadline - now) : 0;
}

static bool has_features(const abi_signature *signature, feature_set features) {
    return !(abi_signature_features(signature) & ~features);
}

typedef LIST(subject) subject_array;

static void add_prototypes(subject_array *subjects, const case_file *file,
                           const cdecl_header *header, feature_set features) {
    size_t first = subjects->count;
    for (size_t i = 0; i < header->count; i++)
        if (has_features(&header->prototypes[i].signature, features))
            PUSH(*subjects, (subject){header->prototypes[i].signature, .shapes = ALL_SHAPES});
    if (subjects->count > first)
        keep_with_company(&subjects->items[first], subjects->count - first, file);
}

static size_t check_cases(campaign *campaign, const case_file *const *files, size_t count,
                          feature_set features, problem *problem) {
    abi_types *types = harness_new_types(campaign->buckets.harness);
    subject_array subjects = {0};
    size_t read = 0;
    for (cdecl_header header; read < count && case_prototypes(types, files[read], &header, problem);
         read++)
        add_prototypes(&subjects, files[read], &header, features);
    if (!problem->status)
        campaign_check(campaign, subjects.items, subjects.count, problem);
    campaign->first_origin += subjects.count;
    free(subjects.items);
    abi_types_free(types);
    return problem->status ? 0 : count;
}

static void add_own_cases(file_list *files, const case_list *cases, const stream_options *fuzzing,
                          bool crashes) {
    for (size_t i = 0, number = 0; i < cases->count; i++) {
        const case_file *file = &cases->items[i];
        if (file->target == harness_settings(fuzzing->harness)->target &&
            number++ % fuzzing->shards == fuzzing->shard &&
            (file->verdict == VERDICT_COMPILER_CRASH) == crashes)
            PUSH(*files, file);
    }
}

// A crash would lose its whole batch, so those cases come last, and one by one.
static share_tried try_cases(campaign *campaign, const case_list *cases,
                             const stream_options *fuzzing, double until, problem *problem) {
    file_list files = {0};
    add_own_cases(&files, cases, fuzzing, false);
    size_t batched = files.count;
    add_own_cases(&files, cases, fuzzing, true);
    share_tried share = {.total = files.count};
    while (share.tried < share.total && !problem->status && !(until && seconds_now() >= until)) {
        size_t left = share.tried < batched ? batched - share.tried : 1;
        share.tried +=
            check_cases(campaign, files.items + share.tried,
                        left < CASES_AT_ONCE ? left : CASES_AT_ONCE, fuzzing->features, problem);
    }
    free((void *)files.items);
    return share;
}

static share_tried try_walk(campaign *campaign, stream_options options, double until,
                            problem *problem) {
    abi_types *types = harness_new_types(campaign->buckets.harness);
    options.engine = ENGINE_EXHAUSTIVE;
    options.count = 0;
    stream *stream = stream_open(types, &options);
    campaign->stream_deadline = until;
    // A front end sorts types alike at each level, and the first is the quickest.
    campaign->stream_levels = options.sweeps || until ? BIT(0) : 0;
    campaign_fuzz(campaign, stream, problem);
    share_tried share = {stream_length(stream) - campaign->not_reached, stream_length(stream)};
    campaign->first_origin += share.total * options.shards;
    campaign->stream_deadline = 0;
    campaign->stream_levels = 0;
    campaign->not_reached = 0;
    stream_close(stream);
    abi_types_free(types);
    return share;
}

opening run_opening(campaign *campaign, const case_list *cases, bool walks,
                    const stream_options *fuzzing, problem *problem) {
    opening done = {0};
    campaign->first_origin = ORIGIN_OPENING;
    done.cases = try_cases(campaign, cases, fuzzing, time_at(campaign, cases_share), problem);
    stream_options sweep = *fuzzing, walk = *fuzzing;
    sweep.sweeps = true;
    walk.features &= FEATURES_PLAIN;
    double share = fuzzing->features & FEATURES_CXX ? cxx_sweep_share : sweep_share;
    if (!problem->status && walks)
        done.sweep = try_walk(campaign, sweep, time_at(campaign, share), problem);
    if (!problem->status && walks)
        done.walk = try_walk(campaign, walk, time_at(campaign, walk_share), problem);
    campaign->first_origin = 0;
    return done;
}
