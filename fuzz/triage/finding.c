#include "fuzz/triage/finding.h"

#include "cdecl/print.h"
#include "fuzz/reduce/reduce.h"
#include "fuzz/signature/builder.h"
#include "fuzz/triage/latent.h"
#include "fuzz/triage/trigger.h"
#include "harness/judge/place.h"
#include "lowering/convention.h"
#include "lowering/type.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { CONFIRMED_IN_BATCH = 32, FURTHER_IN_BATCH = 96 };

// Of the first of them.
static const char *family_of(const harness *harness, unsigned toolchains) {
    return harness_toolchain(harness, (size_t)__builtin_ctz(toolchains))->family;
}

static bool are_related(const harness *harness, unsigned a, unsigned b) {
    return a && b ? strcmp(family_of(harness, a), family_of(harness, b)) == 0 : a == b;
}

// ---- Ids

uint32_t hash_text(uint32_t hash, const char *text) {
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 16777619U;
    return hash;
}

void name_finding(finding *finding, const harness *harness, const abi_types *types) {
    const failing_case *smallest = &finding->smallest.failing;
    unsigned movers = smallest->failure.fingerprint.movers;
    trigger trigger = {0};
    if (!finding->smallest.others.count)
        trigger = learn_trigger(harness, types, smallest);
    char *traits = trigger_text(&trigger), *print = fingerprint_text(&smallest->failure);
    uint32_t hash = hash_text(FIRST_HASH, abi_target_name(harness_settings(harness)->target));
    hash = hash_text(hash_text(hash, traits), print);
    if (!all_depart_alike(&smallest->failure))
        hash = hash_text(hash, family_of(harness, smallest->failure.toolchains & ~movers));
    hash = hash_text(hash, movers ? family_of(harness, movers) : "");
    hash = hash_text(hash, smallest->failure.change ? change_names[smallest->failure.change] : "");
    snprintf(finding->id, sizeof finding->id, "%08x", hash);
    free(traits);
    free(print);
}

void confirmed_case_free(confirmed_case *confirmed) {
    outcome_free(&confirmed->outcome);
    free(confirmed->others.items);
    command_free(&confirmed->fingerprints);
    *confirmed = (struct confirmed_case){0};
}

void finding_free(finding *finding) {
    confirmed_case_free(&finding->smallest);
    free(finding->origins.items);
    free(finding);
}

// ---- Confirmed cases

// Whether other toolchains of the same families fail in the same way.
static bool is_shared(const harness *harness, const failure *main, failure other) {
    unsigned movers = main->fingerprint.movers, others = main->toolchains & ~movers;
    unsigned its_movers = other.fingerprint.movers, its_others = other.toolchains & ~its_movers;
    other.toolchains = main->toolchains;
    other.fingerprint.movers = movers;
    return are_related(harness, movers, its_movers) && are_related(harness, others, its_others) &&
           !(movers & its_others) && !(others & its_movers) && other.verdict == main->verdict &&
           other.value == main->value && is_same_fault(&other, main);
}

void settle_confirmed_case(const harness *harness, confirmed_case *confirmed) {
    failure *main = &confirmed->failing.failure;
    const failure *again = find_same_fault(&confirmed->outcome, main);
    if (!again) {
        main->toolchains = 0;
        return;
    }
    *main = *again;
    for (size_t i = 0; i < confirmed->outcome.failure_count; i++) {
        const failure *other = &confirmed->outcome.failures[i];
        if (!is_shared(harness, main, *other))
            continue;
        main->toolchains |= other->toolchains;
        main->fingerprint.movers |= other->fingerprint.movers;
    }
}

// Keeps the outcome if it has the failing case's fault.
static bool shows_in(harness *harness, const failing_case *failing, subject setting,
                     confirmed_case *shown, problem *problem) {
    subject alone = {failing->signature, setting.shapes, .levels = setting.levels,
                     .tabulate = true};
    confirmed_case again = {*failing, .levels = setting.levels,
                            .shapes = setting.shapes == ALL_SHAPES ? 0 : setting.shapes};
    harness_check(harness, &alone, 1, 1, &again.outcome, problem);
    settle_confirmed_case(harness, &again);
    bool shows = again.failing.failure.toolchains;
    confirmed_case_free(shows ? shown : &again);
    if (shows)
        *shown = again;
    return shows;
}

// A fault at another level, or in another shape, may come before the failing case's own.
static void run_narrowly(harness *harness, const failing_case *failing, confirmed_case *shown,
                         problem *problem) {
    subject narrow = narrow_setting(&failing->failure);
    if (shows_in(harness, failing, narrow, shown, problem) && narrow.shapes)
        shows_in(harness, failing, (subject){.shapes = ALL_SHAPES, .levels = narrow.levels}, shown,
                 problem);
}

// What is run once the cases are confirmed. It is compiled together.
typedef struct {
    LIST(subject) subjects;
    LIST(confirmed_case *) cases; // of each
} further_runs;

static control control_for(const failing_case *failing) {
    const failure *failure = &failing->failure;
    if (failure->verdict != VERDICT_DEPARTS || !has_control(&failing->signature))
        return CONTROL_NONE;
    if (kind_of(failure) == FAULT_PLACEMENT)
        return CONTROL_VALUES;
    return failure->fingerprint.effect == LAYOUT_BITS ? CONTROL_INITIALISERS : CONTROL_NONE;
}

// Before a call is blamed, the same values must survive without one, in each toolchain at fault.
static void plan_control(further_runs *runs, abi_types *types, confirmed_case *confirmed) {
    const failure *blamed = &confirmed->failing.failure;
    subject control = {.control = control_for(&confirmed->failing),
                       .shapes = BIT(SHAPE_POINTER),
                       .toolchains = blamed->toolchains,
                       .levels = blamed->levels};
    if (!blamed->toolchains || !control.control)
        return;
    signature_builder builder = builder_of(&confirmed->failing.signature);
    builder_make_ordinary(types, &builder);
    control.signature = builder_finish(types, &builder);
    PUSH(runs->subjects, control);
    PUSH(runs->cases, confirmed);
}

// How an integer is widened follows from its sign, which is the ABI's affair.
static void hear_control(confirmed_case *confirmed, const outcome *seen) {
    failure *blamed = &confirmed->failing.failure;
    unsigned spoiling = 0;
    for (size_t i = 0; i < seen->failure_count; i++)
        if (seen->failures[i].verdict == VERDICT_DEPARTS &&
            kind_of(&seen->failures[i]) != FAULT_EXTENSION)
            spoiling |= seen->failures[i].toolchains;
    blamed->verdict = spoiling == blamed->toolchains ? VERDICT_MISCOMPILED : blamed->verdict;
}

// One fault can look different at each level, and its case must record them all.
static void list_fingerprints(confirmed_case *confirmed, const outcome *at_level) {
    const failure *main = &confirmed->failing.failure;
    for (size_t i = 0; i < at_level->failure_count; i++) {
        const failure *other = &at_level->failures[i];
        char *text = fingerprint_text(other);
        if (!(other->toolchains & ~main->toolchains) && kind_of(other) == kind_of(main) &&
            other->value == main->value &&
            !is_among(text, (const char *const *)confirmed->fingerprints.words))
            command_add(&confirmed->fingerprints, text);
        free(text);
    }
}

static bool is_crash(const confirmed_case *confirmed) {
    return kind_of(&confirmed->failing.failure) == FAULT_COMPILER;
}

// As a known case is run, for the toolchains at fault.
static void plan_each_level(further_runs *runs, confirmed_case *confirmed) {
    const failure *main = &confirmed->failing.failure;
    unsigned shapes = confirmed->shapes ? confirmed->shapes : BIT(SHAPE_GROUPED);
    uint32_t group = is_crash(confirmed) ? (uint32_t)runs->subjects.count + 1 : 0;
    for (size_t level = 0; main->toolchains && level < MAX_LEVELS; level++) {
        if (!(main->levels & BIT(level)))
            continue;
        PUSH(runs->subjects, (subject){confirmed->failing.signature, shapes, main->toolchains,
                                       .levels = BIT(level), .compile_group = group});
        PUSH(runs->cases, confirmed);
    }
}

static void run_further(harness *harness, confirmed_case *confirmed, size_t count,
                        problem *problem) {
    abi_types *types = harness_new_types(harness);
    further_runs runs = {0};
    for (size_t i = 0; i < count; i++) {
        if (!is_crash(&confirmed[i]))
            plan_each_level(&runs, &confirmed[i]);
        plan_control(&runs, types, &confirmed[i]);
    }
    for (size_t i = 0; i < count; i++) // last, so as not to divide the batch of the others
        if (is_crash(&confirmed[i]) && !has_timed_out(&confirmed[i].failing))
            plan_each_level(&runs, &confirmed[i]);
    outcome *outcomes = allocate(runs.subjects.count, sizeof *outcomes);
    harness_check(harness, runs.subjects.items, runs.subjects.count, FURTHER_IN_BATCH, outcomes,
                  problem);
    for (size_t i = 0; i < runs.subjects.count; i++) {
        if (runs.subjects.items[i].control)
            hear_control(runs.cases.items[i], &outcomes[i]);
        else
            list_fingerprints(runs.cases.items[i], &outcomes[i]);
        outcome_free(&outcomes[i]);
    }
    free(outcomes);
    free(runs.subjects.items);
    free((void *)runs.cases.items);
    abi_types_free(types);
}

// A crash or a hang would lose its whole batch, so those cases are compiled one by one.
static void run_in_full(harness *harness, confirmed_case *confirmed, size_t count, bool crashes,
                        problem *problem) {
    subject *subjects = allocate(count, sizeof *subjects);
    outcome *outcomes = allocate(count, sizeof *outcomes);
    size_t taken = 0;
    for (size_t i = 0; i < count; i++)
        if (is_crash(&confirmed[i]) == crashes)
            subjects[taken++] = (subject){confirmed[i].failing.signature, ALL_SHAPES,
                                          .levels = confirmed[i].levels, .tabulate = true};
    harness_check(harness, subjects, taken, crashes ? 1 : CONFIRMED_IN_BATCH, outcomes, problem);
    for (size_t i = 0, next = 0; i < count; i++)
        if (is_crash(&confirmed[i]) == crashes)
            confirmed[i].outcome = outcomes[next++];
    free(subjects);
    free(outcomes);
}

// Each hang takes seconds, so one level will do. 0 means all.
static unsigned levels_to_confirm(const failing_case *failing) {
    return has_timed_out(failing) ? narrow_setting(&failing->failure).levels : 0;
}

bool confirm_cases(harness *harness, const failing_case *failing, size_t count,
                   confirmed_case *confirmed, problem *problem) {
    for (size_t i = 0; i < count; i++)
        confirmed[i] = (confirmed_case){failing[i], .levels = levels_to_confirm(&failing[i])};
    run_in_full(harness, confirmed, count, false, problem);
    run_in_full(harness, confirmed, count, true, problem);
    for (size_t i = 0; i < count; i++) {
        settle_confirmed_case(harness, &confirmed[i]);
        if (!problem->status && !confirmed[i].failing.failure.toolchains &&
            confirmed[i].outcome.failure_count)
            run_narrowly(harness, &failing[i], &confirmed[i], problem);
    }
    run_further(harness, confirmed, count, problem);
    if (!problem->status)
        find_latent_flags(harness, confirmed, count);
    return !problem->status;
}

// ---- As a case file

// Text of the user's must not end the comment early, nor splice the next line onto it.
void write_case_line(FILE *out, const char *key, const char *text) {
    fprintf(out, "// abifuzz: %s ", key);
    for (const char *at = text; *at; at++)
        fputc(iscntrl((unsigned char)*at) ? ' ' : *at, out);
    size_t length = strlen(text);
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    fputs(length && text[length - 1] == '\\' ? "''\n" : "\n", out);
}

static bool is_at_fault(const outcome *outcome, size_t toolchain) {
    for (size_t i = 0; i < outcome->failure_count; i++)
        if (outcome->failures[i].toolchains & BIT(toolchain))
            return true;
    return own_fault(outcome, toolchain) != NULL;
}

// Another version of a family that fails, given the same flags.
static bool shows_fix(const harness *harness, unsigned failing, const toolchain *passing) {
    for (size_t t = 0; t < harness_toolchain_count(harness); t++) {
        const toolchain *other = harness_toolchain(harness, t);
        if (failing & BIT(t) && strcmp(other->family, passing->family) == 0 &&
            strcmp(other->flags, passing->flags) == 0 &&
            strverscmp(other->version, passing->version) < 0)
            return true;
    }
    return false;
}

static void write_toolchains(FILE *out, const harness *harness, const confirmed_case *confirmed) {
    unsigned failing = confirmed->failing.failure.toolchains;
    for (size_t t = 0; t < harness_toolchain_count(harness); t++) {
        const toolchain *toolchain = harness_toolchain(harness, t);
        char *text = format_text("%s %s: %s", toolchain->family, toolchain->version, toolchain->cc);
        if (failing & BIT(t))
            write_case_line(out, "fails", text);
        else if (confirmed->outcome.ran & BIT(t) && !is_at_fault(&confirmed->outcome, t))
            write_case_line(out, shows_fix(harness, failing, toolchain) ? "fixed" : "passes", text);
        free(text);
    }
}

static void write_cause(FILE *out, const harness *harness, const failing_case *failing) {
    const abi_rule *rules[ABI_MAX_RULES + 1];
    size_t count = rules_at_issue(harness, failing, rules);
    char *symptom = title_of(harness, failing);
    char *cause = count ? format_text("%s (%s)", symptom, rules[0]->id) : copy_text(symptom);
    write_case_line(out, "cause", cause);
    free(cause);
    free(symptom);
}

static void write_levels(FILE *out, const char *levels, unsigned chosen) {
    const char *before = "// abifuzz: opt ";
    for (size_t i = 0; levels[i]; i++) {
        if (!(chosen & BIT(i)))
            continue;
        fprintf(out, "%s%c", before, levels[i]);
        before = ",";
    }
    fputc('\n', out);
}

// A replay does not compare, so where two sides depart differently it sees each one's own fault.
static bool write_own_fingerprints(FILE *out, const confirmed_case *confirmed) {
    const failure *main = &confirmed->failing.failure;
    if (main->verdict != VERDICT_DEPARTS || !main->fingerprint.movers ||
        !confirmed->outcome.plain_count)
        return false;
    char *before = fingerprint_text(own_fault(&confirmed->outcome, BEFORE));
    char *after = fingerprint_text(own_fault(&confirmed->outcome, AFTER));
    write_case_line(out, "fingerprint", before);
    if (strcmp(before, after) != 0)
        write_case_line(out, "fingerprint", after);
    free(before);
    free(after);
    return true;
}

static void write_fingerprints(FILE *out, const confirmed_case *confirmed) {
    if (write_own_fingerprints(out, confirmed))
        return;
    char *text = fingerprint_text(&confirmed->failing.failure);
    write_case_line(out, "fingerprint", text);
    for (size_t i = 0; i < confirmed->fingerprints.count; i++)
        if (strcmp(confirmed->fingerprints.words[i], text) != 0)
            write_case_line(out, "fingerprint", confirmed->fingerprints.words[i]);
    free(text);
}

static void write_others(cdecl_printer *printer, const confirmed_case *confirmed, size_t first,
                         size_t end) {
    for (size_t i = first; i < end; i++) {
        char *name = format_text(COMPANY_PREFIX "%zu", i);
        cdecl_print_prototype(printer, &confirmed->others.items[i], name);
        free(name);
    }
}

// In the order in which they were compiled, since one may leave something behind for the next.
static void write_declarations(FILE *out, const confirmed_case *confirmed) {
    cdecl_printer *printer = cdecl_printer_new(out, NAMES_CANONICAL);
    write_others(printer, confirmed, 0, confirmed->others_before);
    cdecl_print_prototype(printer, &confirmed->failing.signature, "f");
    write_others(printer, confirmed, confirmed->others_before, confirmed->others.count);
    cdecl_printer_free(printer);
}

char *case_text(const harness *harness, const confirmed_case *confirmed, const char *id) {
    const harness_options *options = harness_settings(harness);
    const failing_case *failing = &confirmed->failing;
    text_buffer text;
    FILE *out = text_open(&text);
    fprintf(out, "// abifuzz: format %d\n", CASE_FORMAT);
    if (id)
        write_case_line(out, "id", id);
    write_case_line(out, "target", abi_target_name(options->target));
    if (options->strict)
        write_case_line(out, "model", "strict");
    write_levels(out, options->levels, confirmed->levels ? confirmed->levels : UINT32_MAX);
    if (confirmed->shapes)
        write_case_line(out, "shape", shape_names[__builtin_ctz(confirmed->shapes)]);
    write_case_line(out, "verdict", verdict_names[failing->failure.verdict]);
    write_case_line(out, "fault", fault_kind_names[kind_of(&failing->failure)]);
    write_toolchains(out, harness, confirmed);
    write_fingerprints(out, confirmed);
    write_cause(out, harness, failing);
    write_declarations(out, confirmed);
    return text_close(&text);
}
