#include "fuzz/catalogue.h"

#include "fuzz/rewrite.h"

#include <stdlib.h>
#include <string.h>

void catalogue_free(catalogue *catalogue) {
    for (size_t i = 0; i < catalogue->findings.count; i++)
        finding_free(catalogue->findings.items[i]);
    free((void *)catalogue->findings.items);
    free(catalogue->causes.items);
    abi_types_free(catalogue->types);
}

static bool explains(const catalogue *catalogue, const cause *cause, const specimen *specimen) {
    return !(specimen->failure.toolchains & ~cause->toolchains) &&
           sets_off(catalogue->harness, catalogue->types, &cause->trigger, specimen);
}

static int count_traits(const cause *cause) {
    return __builtin_popcountll(cause->trigger.exotic);
}

static const cause *find_among(const catalogue *catalogue, const specimen *specimen,
                               bool disguises) {
    const cause *best = NULL;
    for (size_t i = 0; i < catalogue->causes.count; i++) {
        const cause *next = &catalogue->causes.items[i];
        if (next->is_disguise == disguises && (!best || count_traits(next) > count_traits(best)) &&
            explains(catalogue, next, specimen))
            best = next;
    }
    return best;
}

const cause *find_cause(const catalogue *catalogue, const specimen *specimen) {
    return find_among(catalogue, specimen, false);
}

const cause *guess_cause(const catalogue *catalogue, const specimen *specimen) {
    const cause *found = find_cause(catalogue, specimen);
    return found ? found : find_among(catalogue, specimen, true);
}

// Only where one value is odd is it sure which is to blame. The smallest steps come first, since
// they have the fewest traits that are not needed.
void learn_disguises(catalogue *catalogue, cause reached, const specimen_list *trail) {
    reached.is_disguise = true;
    for (size_t i = trail->count; i-- > 0;) {
        if (count_odd_values(&trail->items[i].signature) != 1)
            break;
        if (guess_cause(catalogue, &trail->items[i]))
            continue;
        reached.trigger = learn_trigger(catalogue->harness, catalogue->types, &trail->items[i]);
        if (reached.trigger.exotic)
            PUSH(catalogue->causes, reached);
    }
}

void note_sighting(finding *finding, size_t origin, const failure *failure) {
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

size_t count_new_findings(const catalogue *catalogue) {
    size_t count = 0;
    for (size_t i = 0; i < catalogue->findings.count; i++)
        count += !catalogue->findings.items[i]->known;
    return count;
}

static void merge(catalogue *catalogue, size_t narrow_index, finding *broad) {
    finding **findings = catalogue->findings.items, *narrow = findings[narrow_index];
    for (size_t i = 0; i < narrow->origins.count; i++)
        note_sighting(broad, narrow->origins.items[i], &narrow->first_seen);
    for (size_t i = 0; i < catalogue->causes.count; i++)
        if (catalogue->causes.items[i].finding == narrow)
            catalogue->causes.items[i].finding = broad;
    if (catalogue->on_withdrawn)
        catalogue->on_withdrawn(catalogue->context, narrow);
    finding_free(narrow);
    for (size_t i = narrow_index; i + 1 < catalogue->findings.count; i++)
        findings[i] = findings[i + 1];
    catalogue->findings.count--;
}

// A finding that needs all that this cause needs, and more, would have been put down to this cause
// had it come second. Merging it makes the findings depend less on their order.
static void absorb_narrower(catalogue *catalogue, const cause *broad) {
    for (size_t i = catalogue->findings.count; i-- > 0;) {
        const finding *other = catalogue->findings.items[i];
        if (!other->known && explains(catalogue, broad, &other->smallest.specimen))
            merge(catalogue, i, broad->finding);
    }
}

static finding *new_finding_named(const catalogue *catalogue, const char *id) {
    for (size_t i = 0; i < catalogue->findings.count; i++) {
        finding *other = catalogue->findings.items[i];
        if (!other->known && strcmp(other->id, id) == 0)
            return other;
    }
    return NULL;
}

const cause *catalogue_add(catalogue *catalogue, exhibit *exhibit, problem *problem) {
    const cause *existing = find_cause(catalogue, &exhibit->specimen);
    if (existing) {
        outcome_free(&exhibit->outcome);
        return existing;
    }
    finding *made = allocate(1, sizeof *made);
    made->smallest = *exhibit;
    specimen *smallest = &made->smallest.specimen;
    smallest->signature = without_names(catalogue->types, &smallest->signature);
    cause added = {learn_trigger(catalogue->harness, catalogue->types, smallest),
                   smallest->failure.toolchains, .finding = made};
    name_finding(made, catalogue->harness, &added.trigger);
    finding *namesake = new_finding_named(catalogue, made->id);
    if (namesake) {
        finding_free(made);
        added.finding = namesake;
    } else {
        absorb_narrower(catalogue, &added);
        PUSH(catalogue->findings, made);
        if (catalogue->on_found)
            catalogue->on_found(catalogue->context, made, problem);
    }
    PUSH(catalogue->causes, added);
    return &catalogue->causes.items[catalogue->causes.count - 1];
}
