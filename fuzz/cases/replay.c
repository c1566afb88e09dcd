#include "fuzz/cases/replay.h"

#include "fuzz/cases/replay_toolchains.h"
#include "fuzz/triage/company.h"
#include "fuzz/triage/finding.h"
#include "xcompile/base/parallel.h"

#include <stdlib.h>
#include <string.h>

enum { CASES_IN_BATCH = 32 };

const char *const replay_status_names[REPLAY_STATUS_COUNT] = {
    "not run",           "still fails",      "passes",        "fixed",
    "fails differently", "toolchain absent", "not applicable"};

void replay_free(replay *replay) {
    free(replay->detail);
    free(replay->gap);
    free(replay->stand_in);
    free(replay->version);
}

// ---- Judging

static void mark_different(replay *replay, char *how) {
    if (replay->detail) {
        free(how);
        return;
    }
    replay->status = REPLAY_FAILS_DIFFERENTLY;
    replay->detail = how;
}

// A choice of toolchains in a harness that may have more toolchains. The masks are of the
// harness's.
typedef struct {
    replay_toolchains *chosen;
    unsigned expected, judged;
    size_t first, end; // of its subjects
    const harness *harness;
} replayed_case;

// Returns the judged toolchains that fail as the case records. One of those may have a further
// fault beside that, which is not this case's concern.
static unsigned judge_prototype(const replayed_case *replayed, const command *labels,
                                const subject *subject, const outcome *outcome) {
    replay *replay = replayed->chosen->replay;
    unsigned as_recorded = 0;
    for (size_t i = 0; i < outcome->failure_count; i++) {
        unsigned involved = outcome->failures[i].toolchains & replayed->judged;
        bool expected = replay->substitute || !(involved & ~replayed->expected);
        if (expected && fails_as_recorded(replay->file, &outcome->failures[i]))
            as_recorded |= involved;
    }
    for (size_t i = 0; i < outcome->failure_count; i++) {
        const failure *failure = &outcome->failures[i];
        unsigned involved = failure->toolchains & replayed->judged;
        if (!(involved & ~as_recorded))
            continue;
        char *symptom =
            title_of(replayed->harness, &(failing_case){subject->signature, .failure = *failure});
        mark_different(replay, format_text("%s, %s: %s", labels->words[__builtin_ctz(involved)],
                                           verdict_names[failure->verdict], symptom));
        free(symptom);
    }
    return as_recorded;
}

// Of the first of these toolchains.
static char *why_left_out(const command *labels, const outcome *outcome, unsigned toolchains) {
    int t = __builtin_ctz(toolchains);
    return format_text("%s %s", labels->words[t], outcome->notes[t]);
}

// The judged toolchains for whose sake the prototype does not apply, or 0 if it does.
static unsigned unable_to_express(const replayed_case *replayed, const outcome *outcome) {
    unsigned unable = outcome->inexpressible & replayed->judged;
    return unable == replayed->judged ? unable : unable & replayed->expected;
}

// Notes any gap. Returns whether the recorded failure would have shown, were it still there.
static bool could_show(const replayed_case *replayed, const command *labels,
                       const outcome *outcome) {
    replay *replay = replayed->chosen->replay;
    unsigned lost = outcome->skipped & ~outcome->inexpressible;
    if (lost)
        note_gap(replay, why_left_out(labels, outcome, lost));
    if (needs_partner(replay->file) && __builtin_popcount(outcome->ran) < 2) {
        note_gap(replay, copy_text("no second toolchain is left to compare with"));
        return false;
    }
    return !replayed->chosen->lacks_partner && !(lost & replayed->expected) &&
           replayed->judged & ~outcome->skipped;
}

// Over the prototypes of a case that apply.
typedef struct {
    size_t count;
    unsigned some, all; // the toolchains that fail as recorded in some of them, and in all
    bool is_partial;    // in one of them, the failure could not have shown
} tally;

static void conclude(const replayed_case *replayed, tally tally) {
    replay *replay = replayed->chosen->replay;
    unsigned expected = replayed->expected & replayed->judged;
    if (replay->status == REPLAY_FAILS_DIFFERENTLY)
        return;
    if (tally.some && expected & ~tally.all && !replay->substitute && !tally.is_partial)
        mark_different(replay, copy_text("only some of its prototypes or toolchains still fail"));
    else if (tally.some)
        replay->status = REPLAY_STILL_FAILS;
    else if (tally.is_partial)
        replay->status = REPLAY_ABSENT;
    else
        replay->status = expected ? REPLAY_FIXED : REPLAY_PASSES;
}

static void judge_case(const replayed_case *replayed, const command *labels,
                       const subject *subjects, const outcome *outcomes) {
    tally tally = {.all = replayed->judged};
    for (size_t i = replayed->first; i < replayed->end; i++) {
        if (unable_to_express(replayed, &outcomes[i]) || is_company(&subjects[i].signature))
            continue;
        unsigned failing = judge_prototype(replayed, labels, &subjects[i], &outcomes[i]);
        tally.count++;
        tally.some |= failing;
        tally.all &= failing;
        tally.is_partial |= !could_show(replayed, labels, &outcomes[i]);
    }
    const outcome *first = &outcomes[replayed->first];
    if (tally.count)
        conclude(replayed, tally);
    else if (replayed->end > replayed->first)
        mark_not_applicable(replayed->chosen,
                            why_left_out(labels, first, unable_to_express(replayed, first)));
    else
        mark_absent(replayed->chosen, copy_text("it has no prototype"));
}

// ---- Gathering those that can share a harness, which is dear to open

typedef struct group {
    LIST(replayed_case) cases;
    command labels;
    bool is_plain; // each of its choices of toolchains is
    abi_types *types;
    LIST(subject) subjects;
    size_t batched; // the subjects after these crash a compiler, which would lose their whole batch
    harness_options settings;
    problem problem;
} group;

// 0 unless the group has each of the levels.
static unsigned levels_in(const group *group, const char *levels) {
    unsigned mask = 0;
    for (; *levels; levels++) {
        const char *found = strchr(group->settings.levels, *levels);
        if (!found)
            return 0;
        mask |= BIT(found - group->settings.levels);
    }
    return mask;
}

static bool can_join(const group *group, const replay_toolchains *chosen) {
    const case_file *file = chosen->replay->file;
    size_t more = 0;
    for (size_t i = 0; i < chosen->labels.count; i++)
        more += place_of(&group->labels, chosen->labels.words[i]) == group->labels.count;
    bool is_same = !more && chosen->labels.count == group->labels.count &&
                   strcmp(chosen->levels, group->settings.levels) == 0;
    return file->target == group->settings.target && file->strict == group->settings.strict &&
           (is_same || (group->is_plain && chosen->is_plain && levels_in(group, chosen->levels) &&
                        group->labels.count + more <= MAX_TOOLCHAINS));
}

static void join_group(group *group, replay_toolchains *chosen) {
    replayed_case joined = {chosen, .first = group->subjects.count};
    subject setting = setting_of_case(chosen->replay->file);
    setting.levels = levels_in(group, chosen->levels);
    for (size_t i = 0; i < chosen->labels.count; i++) {
        size_t place = place_of(&group->labels, chosen->labels.words[i]);
        if (place == group->labels.count)
            command_add(&group->labels, chosen->labels.words[i]);
        setting.toolchains |= BIT(place);
        joined.expected |= chosen->expected & BIT(i) ? BIT(place) : 0;
        joined.judged |= chosen->judged & BIT(i) ? BIT(place) : 0;
    }
    cdecl_header header = {0};
    bool read = case_prototypes(group->types, chosen->replay->file, &header, &group->problem);
    for (size_t i = 0; read && i < header.count; i++) {
        setting.signature = header.prototypes[i].signature;
        PUSH(group->subjects, setting);
    }
    joined.end = group->subjects.count;
    if (joined.end > joined.first)
        keep_with_company(&group->subjects.items[joined.first], joined.end - joined.first, chosen);
    chosen->done = true;
    PUSH(group->cases, joined);
}

static void join_all(group *group, replay_toolchains *choices, size_t count, bool crashes) {
    for (size_t i = 0; i < count && !group->problem.status; i++)
        if (!choices[i].done && can_join(group, &choices[i]) &&
            (choices[i].replay->file->verdict == VERDICT_COMPILER_CRASH) == crashes)
            join_group(group, &choices[i]);
}

// The first choice of toolchains, with all the later ones that can join it.
static group gather_group(replay_toolchains *choices, size_t count, harness_options settings) {
    const case_file *file = choices->replay->file;
    settings.target = file->target;
    settings.strict = file->strict;
    settings.levels = choices->levels;
    group made = {.is_plain = choices->is_plain,
                  .types = new_types(file->target, file->strict),
                  .settings = settings};
    command_append(&made.labels, &choices->labels);
    join_all(&made, choices, count, false);
    made.batched = made.subjects.count;
    join_all(&made, choices, count, true);
    made.settings.toolchains = (const char *const *)made.labels.words;
    return made;
}

// ---- Running them

// A hang takes a second, so the other levels are tried only if the compiler survives the first.
static bool check_crash(group *group, harness *harness, const subject *whole, outcome *outcome) {
    subject first = *whole;
    first.levels &= -first.levels;
    if (!harness_check(harness, &first, 1, 1, outcome, &group->problem))
        return false;
    if (first.levels == whole->levels ||
        (outcome->failure_count && outcome->failures[0].verdict == VERDICT_COMPILER_CRASH))
        return true;
    outcome_free(outcome);
    return harness_check(harness, whole, 1, 1, outcome, &group->problem);
}

// Whether these outcomes would make the case `fixed` or `fails differently`.
static bool seems_changed(const group *group, replayed_case replayed, const outcome *outcomes) {
    replay_toolchains chosen = *replayed.chosen;
    replay trial = {chosen.replay->file, chosen.replay->substitute, .status = REPLAY_NOT_RUN};
    chosen.replay = &trial;
    replayed.chosen = &chosen;
    judge_case(&replayed, &group->labels, group->subjects.items, outcomes);
    replay_free(&trial);
    return trial.status == REPLAY_FIXED || trial.status == REPLAY_FAILS_DIFFERENTLY;
}

// A case was recorded by itself, and another case in its batch may end or alter its fault. So one
// that seems to have changed is run again alone.
static bool check_changed_alone(group *group, harness *harness, outcome *outcomes) {
    LIST(subject) again = {0};
    LIST(size_t) origins = {0};
    for (size_t i = 0; group->cases.count > 1 && i < group->cases.count; i++) {
        const replayed_case *each = &group->cases.items[i];
        if (each->first >= group->batched || !seems_changed(group, *each, outcomes))
            continue;
        for (size_t k = each->first; k < each->end; k++) {
            PUSH(again, group->subjects.items[k]);
            PUSH(origins, k);
        }
    }
    outcome *alone = allocate(again.count, sizeof *alone);
    bool ran = harness_check(harness, again.items, again.count, 1, alone, &group->problem);
    for (size_t i = 0; i < again.count; i++) {
        outcome_free(&outcomes[origins.items[i]]);
        outcomes[origins.items[i]] = alone[i];
    }
    free(alone);
    free(origins.items);
    free(again.items);
    return ran;
}

static void check_group(group *group, harness *harness) {
    const subject *subjects = group->subjects.items;
    size_t count = group->subjects.count;
    outcome *outcomes = allocate(count, sizeof *outcomes);
    bool ran =
        harness_check(harness, subjects, group->batched, CASES_IN_BATCH, outcomes, &group->problem);
    for (size_t i = group->batched; ran && i < count; i++)
        ran = check_crash(group, harness, &subjects[i], &outcomes[i]);
    for (size_t i = 0; i < group->cases.count; i++)
        group->cases.items[i].harness = harness;
    ran = ran && !process_cancelled() && check_changed_alone(group, harness, outcomes);
    for (size_t i = 0; ran && !process_cancelled() && i < group->cases.count; i++)
        judge_case(&group->cases.items[i], &group->labels, subjects, outcomes);
    for (size_t i = 0; i < count; i++)
        outcome_free(&outcomes[i]);
    free(outcomes);
}

// Those that did not need the toolchain that failed are left for another group.
static void disband(group *group, const char *left_out) {
    for (size_t i = 0; i < group->cases.count; i++) {
        replay_toolchains *chosen = group->cases.items[i].chosen;
        chosen->done = false;
        if (!left_out || place_of(&chosen->labels, left_out) < chosen->labels.count)
            mark_absent(chosen, copy_text(group->problem.message));
    }
    problem_clear(&group->problem);
}

static void run_group(void *groups, size_t index) {
    group *group = (struct group *)groups + index;
    harness *harness = harness_open(&group->settings, &group->problem);
    left_out dropped = harness ? harness_left_out(harness, 0) : (left_out){0};
    if (dropped.label)
        fail(&group->problem, EXIT_COULD_NOT_CHECK, "%s %s", dropped.label, dropped.why);
    if (!group->problem.status)
        check_group(group, harness);
    if (group->problem.status)
        disband(group, dropped.label);
    harness_close(harness);
}

static void group_free(group *group) {
    free(group->cases.items);
    command_free(&group->labels);
    free(group->subjects.items);
    free(group->problem.message);
    abi_types_free(group->types);
}

// Much of opening a harness takes only one core, so several groups run at once. Returns whether
// any choice of toolchains was left to run.
static bool run_groups(replay_toolchains *choices, size_t count, const harness_options *settings,
                       problem *problem) {
    LIST(group) groups = {0};
    for (size_t i = 0; i < count && !problem->status; i++) {
        if (!choices[i].done) {
            PUSH(groups, gather_group(choices + i, count - i, *settings));
            problem_pass_on(problem, &groups.items[groups.count - 1].problem);
        }
    }
    if (!problem->status)
        parallel_for(settings->jobs, groups.count, run_group, groups.items);
    for (size_t i = 0; i < groups.count; i++)
        group_free(&groups.items[i]);
    free(groups.items);
    return groups.count;
}

bool run_replays(replay *replays, size_t count, const harness_options *settings, problem *problem) {
    replay_toolchains *choices = choose_replay_toolchains(replays, count, settings);
    while (!process_cancelled() && run_groups(choices, count, settings, problem) &&
           !problem->status) {
    }
    replay_toolchains_free(choices, count);
    for (size_t i = 0; i < count; i++) {
        if (replays[i].status == REPLAY_NOT_RUN) {
            replay_free(&replays[i]);
            replays[i] = (replay){replays[i].file, replays[i].substitute,
                                  .gap = copy_text("the replay was stopped")};
        }
    }
    return !problem->status;
}
