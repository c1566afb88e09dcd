#include "fuzz/triage/buckets.h"

#include "fuzz/signature/rewrite.h"

#include <stdlib.h>
#include <string.h>

void bucket_set_free(bucket_set *buckets) {
    for (size_t i = 0; i < buckets->findings.count; i++)
        finding_free(buckets->findings.items[i]);
    free((void *)buckets->findings.items);
    free(buckets->all.items);
    abi_types_free(buckets->types);
}

static bool holds(const bucket *bucket, const failing_case *failing, const value_traits *traits) {
    return accounts_for(&bucket->sample.failure, &failing->failure) &&
           has_trigger(&bucket->trigger, &failing->signature, traits);
}

static int count_features(const bucket *bucket) {
    int count = 0;
    for (size_t i = 0; i < bucket->trigger.count; i++)
        count += __builtin_popcountll(bucket->trigger.values[i].features & FEATURES_EXOTIC);
    return count;
}

const bucket *find_bucket(const bucket_set *buckets, const failing_case *failing) {
    value_traits *traits = list_traits(buckets->harness, buckets->types, failing);
    const bucket *best = NULL;
    for (size_t i = 0; i < buckets->all.count; i++) {
        const bucket *next = &buckets->all.items[i];
        if ((!best || count_features(next) > count_features(best)) && holds(next, failing, traits))
            best = next;
    }
    free(traits);
    return best;
}

bool would_hold(const bucket_set *buckets, const failing_case *sample,
                const failing_case *failing) {
    bucket made = {*sample, .trigger = learn_trigger(buckets->harness, buckets->types, sample)};
    value_traits *traits = list_traits(buckets->harness, buckets->types, failing);
    bool does = holds(&made, failing, traits);
    free(traits);
    return does;
}

// A fault that needs other signatures beside it has no trigger in its own.
bucket *add_bucket(bucket_set *buckets, finding *finding, const failing_case *reduced) {
    bucket added = {*reduced, .finding = finding, .at_fault = reduced->failure.toolchains};
    added.sample.signature = copy_signature(buckets->types, &reduced->signature);
    if (!finding->smallest.others.count)
        added.trigger = learn_trigger(buckets->harness, buckets->types, reduced);
    PUSH(buckets->all, added);
    return &buckets->all.items[buckets->all.count - 1];
}

void note_occurrence(finding *finding, size_t origin, const failure *failure) {
    if (finding->smallest.latent)
        return;
    size_t at = finding->origins.count;
    finding->toolchains |= failure->toolchains;
    while (at > 0 && finding->origins.items[at - 1] > origin)
        at--;
    if (at > 0 && finding->origins.items[at - 1] == origin)
        return;
    if (at == 0)
        finding->first_seen = *failure;
    PUSH(finding->origins, origin);
    size_t *origins = finding->origins.items;
    memmove(origins + at + 1, origins + at, (finding->origins.count - 1 - at) * sizeof *origins);
    origins[at] = origin;
}

size_t count_new_findings(const bucket_set *buckets) {
    size_t count = 0;
    for (size_t i = 0; i < buckets->findings.count; i++)
        count += !buckets->findings.items[i]->known && !buckets->findings.items[i]->smallest.latent;
    return count;
}

static void merge(bucket_set *buckets, size_t narrow_index, finding *broad) {
    finding **findings = buckets->findings.items, *narrow = findings[narrow_index];
    for (size_t i = 0; i < narrow->origins.count; i++)
        note_occurrence(broad, narrow->origins.items[i], &narrow->first_seen);
    for (size_t i = 0; i < buckets->all.count; i++)
        if (buckets->all.items[i].finding == narrow)
            buckets->all.items[i].finding = broad;
    if (buckets->on_withdrawn)
        buckets->on_withdrawn(buckets->context, narrow);
    finding_free(narrow);
    for (size_t i = narrow_index; i + 1 < buckets->findings.count; i++)
        findings[i] = findings[i + 1];
    buckets->findings.count--;
}

// A finding that needs all that the last bucket needs, and more, would have been counted there had
// it come second. Merging it makes the findings depend less on their order.
static void absorb_narrower(bucket_set *buckets) {
    const bucket *broad = &buckets->all.items[buckets->all.count - 1];
    for (size_t i = buckets->findings.count; i-- > 0 && !broad->finding->smallest.others.count;) {
        const finding *other = buckets->findings.items[i];
        const failing_case *smallest = &other->smallest.failing;
        value_traits *traits = list_traits(buckets->harness, buckets->types, smallest);
        if (!other->known && holds(broad, smallest, traits))
            merge(buckets, i, broad->finding);
        free(traits);
    }
}

static finding *new_finding_named(const bucket_set *buckets, const char *id) {
    for (size_t i = 0; i < buckets->findings.count; i++) {
        finding *other = buckets->findings.items[i];
        if (!other->known && !other->smallest.latent && strcmp(other->id, id) == 0)
            return other;
    }
    return NULL;
}

static finding *new_finding(bucket_set *buckets, const confirmed_case *confirmed) {
    finding *made = allocate(1, sizeof *made);
    made->smallest = *confirmed;
    abi_signature *signature = &made->smallest.failing.signature;
    *signature = copy_signature(buckets->types, signature);
    for (size_t i = 0; i < confirmed->others.count; i++)
        confirmed->others.items[i] = copy_signature(buckets->types, &confirmed->others.items[i]);
    name_finding(made, buckets->harness, buckets->types);
    return made;
}

finding *add_finding(bucket_set *buckets, confirmed_case *confirmed, problem *problem) {
    const bucket *existing = find_bucket(buckets, &confirmed->failing);
    if (existing) {
        confirmed_case_free(confirmed);
        return existing->finding;
    }
    finding *made = new_finding(buckets, confirmed);
    finding *namesake = new_finding_named(buckets, made->id);
    add_bucket(buckets, namesake ? namesake : made, &made->smallest.failing);
    if (namesake) {
        finding_free(made);
        return namesake;
    }
    if (!made->smallest.latent)
        absorb_narrower(buckets);
    PUSH(buckets->findings, made);
    if (buckets->on_found && !made->smallest.latent)
        buckets->on_found(buckets->context, made, problem);
    return made;
}
