#include "cli/combine.h"

#include "cli/summary.h"
#include "lowering/type.h"

#include <stdlib.h>
#include <string.h>

// ---- Counts

// Two rows of a list count the same thing if all their texts are the same.
static bool counts_the_same(json_t *a, const json_t *b) {
    const char *name;
    json_t *value;
    json_object_foreach (a, name, value) {
        if (json_is_string(value) && !json_equal(value, json_object_get(b, name)))
            return false;
    }
    return json_is_object(a) || json_equal(a, b);
}

static void add_value(json_t *sum, json_t *more);

static void add_row(json_t *list, json_t *row) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (counts_the_same(json_array_get(list, i), row)) {
            add_value(json_array_get(list, i), row);
            return;
        }
    }
    json_array_append_new(list, json_deep_copy(row));
}

static void add_field(json_t *sum, const char *name, json_t *more) {
    if (json_object_get(sum, name))
        add_value(json_object_get(sum, name), more);
    else if (more)
        json_object_set_new(sum, name, json_deep_copy(more));
}

// Numbers are added, objects field by field, and lists row by row.
static void add_value(json_t *sum, json_t *more) {
    json_int_t total;
    if (json_is_integer(sum) &&
        !__builtin_add_overflow(json_integer_value(sum), json_integer_value(more), &total))
        json_integer_set(sum, total);
    if (json_is_real(sum))
        json_real_set(sum, json_real_value(sum) + json_number_value(more));
    for (size_t i = 0; json_is_array(sum) && i < json_array_size(more); i++)
        add_row(sum, json_array_get(more, i));
    const char *name;
    json_t *value;
    json_object_foreach (more, name, value)
        add_field(sum, name, value);
}

// ---- Findings

json_t *finding_in(const json_t *summary, const char *target, const char *id) {
    json_t *each;
    EACH_IN (each, summary, "findings")
        if (strcmp(text_in(each, "target"), target) == 0 && strcmp(text_in(each, "id"), id) == 0)
            break;
    return each;
}

bool is_new(const json_t *finding) {
    return strcmp(text_in(finding, "status"), "known") != 0;
}

// The order is total, so that the order of the runs does not matter.
static bool shows_better(const json_t *a, const json_t *b) {
    const char *x = text_in(a, "case"), *y = text_in(b, "case");
    if (is_new(a) != is_new(b))
        return is_new(a);
    return strlen(x) != strlen(y) ? strlen(x) < strlen(y) : strcmp(x, y) < 0;
}

static void add_finding(json_t *summary, json_t *finding) {
    static const char *const summed[] = {"count", "departs", "toolchains", "functions"};
    json_t *kept = finding_in(summary, text_in(finding, "target"), text_in(finding, "id"));
    json_t *copy = json_deep_copy(finding);
    json_object_set_new(copy, "first", json_null()); // it is a place in one run
    if (!kept) {
        json_array_append_new(json_object_get(summary, "findings"), copy);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(summed); i++) {
        add_field(kept, summed[i], json_object_get(copy, summed[i]));
        json_object_del(copy, summed[i]);
    }
    if (shows_better(finding, kept)) {
        json_object_del(kept, "table");
        json_object_update(kept, copy);
    }
    json_decref(copy);
}

// ---- Shards

static bool plans(const json_t *run, const json_t *target) {
    const json_t *each;
    EACH_IN (each, json_object_get(run, "plan"), "targets")
        if (json_equal(each, target))
            return true;
    return false;
}

static size_t planned(const json_t *run, const char *name) {
    return number_in(json_object_get(run, "plan"), name);
}

static bool is_sibling(const json_t *run, const json_t *other, const json_t *target) {
    return number_in(run, "seed") == number_in(other, "seed") &&
           planned(run, "shards") == planned(other, "shards") &&
           strcmp(text_in(run, "engine"), text_in(other, "engine")) == 0 && plans(other, target);
}

static void list_missing_shards(json_t *missing, const json_t *runs, size_t first, json_t *target) {
    const json_t *run = json_array_get(runs, first);
    size_t shards = planned(run, "shards");
    bool *finished = allocate(shards + 1, sizeof *finished), is_listed = false;
    for (size_t i = 0; i < json_array_size(runs); i++) {
        const json_t *other = json_array_get(runs, i);
        if (!is_sibling(run, other, target))
            continue;
        is_listed |= i < first;
        finished[planned(other, "shard")] |= json_is_true(json_object_get(other, "finished"));
    }
    json_t *numbers = json_array();
    for (size_t shard = 1; !is_listed && shard <= shards; shard++)
        if (!finished[shard])
            json_array_append_new(numbers, json_integer((json_int_t)shard));
    if (json_array_size(numbers))
        json_array_append_new(missing, json_pack("{sO sI ss sO sI}", "target", target, "seed",
                                                 (json_int_t)number_in(run, "seed"), "engine",
                                                 text_in(run, "engine"), "shards", numbers, "of",
                                                 (json_int_t)shards));
    json_decref(numbers);
    free(finished);
}

// ---- Runs

json_t *combine_runs(const json_t *runs) {
    static const char *const summed[] = {"signatures",  "values",    "skipped",
                                         "failed",      "unreduced", "flaky",
                                         "cpu_seconds", "targets",   "missing"};
    json_t *summary = summary_start(NULL).json, *missing = json_array(), *each;
    for (size_t i = 0; i < json_array_size(runs); i++) {
        json_t *run = json_array_get(runs, i);
        for (size_t k = 0; k < COUNT_OF(summed); k++)
            add_field(summary, summed[k], json_object_get(run, summed[k]));
        EACH_IN (each, run, "findings")
            add_finding(summary, each);
        EACH_IN (each, json_object_get(run, "plan"), "targets")
            list_missing_shards(missing, runs, i, each);
    }
    EACH_IN (each, summary, "targets") { // these cannot be added up
        json_object_del(each, "coverage");
        json_object_del(each, "exhaustive");
    }
    json_object_set_new(summary, "runs", json_integer((json_int_t)json_array_size(runs)));
    json_object_set_new(summary, "missing_shards", missing);
    return summary;
}

void add_to_history(json_t *history, const json_t *run) {
    char date[sizeof "2000-01-01"];
    if (sscanf(text_in(run, "started"), "%10[0-9-]", date) != 1)
        return;
    if (!json_object_get(history, date))
        json_object_set_new(history, date,
                            json_pack("{si s{} s{}}", "signatures", 0, "new", "known"));
    json_t *day = json_object_get(history, date), *finding;
    add_field(day, "signatures", json_object_get(run, "signatures"));
    EACH_IN (finding, run, "findings") {
        char *key = format_text("%s %s", text_in(finding, "target"), text_in(finding, "id"));
        json_object_set_new(json_object_get(day, is_new(finding) ? "new" : "known"), key,
                            json_true());
        free(key);
    }
}
