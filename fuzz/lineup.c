#include "fuzz/lineup.h"

#include "fuzz/trust.h"

#include <stdlib.h>
#include <string.h>

// ---- Which toolchains are there

typedef struct {
    const abi_target *target;
    char *label;
    const char *family; // NULL if it cannot be used
    bool is_c;
    char *trouble;
} census_entry;

typedef LIST(census_entry) toolchain_census;

static census_entry look_up(toolchain_census *census, const abi_target *target, const char *label) {
    for (size_t i = 0; i < census->count; i++)
        if (census->items[i].target == target && strcmp(census->items[i].label, label) == 0)
            return census->items[i];
    problem problem = {0};
    toolchain toolchain;
    census_entry new = {.target = target, .label = copy_text(label)};
    if (toolchain_open(&toolchain, platform_find(abi_target_name(target)), label, &problem)) {
        new.family = toolchain.family;
        new.is_c = toolchain.language == LANGUAGE_C;
        toolchain_close(&toolchain);
    }
    new.trouble = problem.message;
    PUSH(*census, new);
    return new;
}

// ---- Who takes part in one replay

void mark_absent(lineup *lineup, char *why) {
    free(lineup->replay->detail);
    lineup->replay->status = REPLAY_ABSENT;
    lineup->replay->detail = why;
    lineup->done = true;
}

static void add_toolchain(lineup *lineup, toolchain_census *census, const char *label, bool fails,
                          bool judged) {
    census_entry entry = look_up(census, lineup->replay->file->target, label);
    if (!entry.family) {
        if (!lineup->done && (fails || lineup->replay->substitute))
            mark_absent(lineup, copy_text(entry.trouble));
    } else if (lineup->labels.count < MAX_TOOLCHAINS) {
        lineup->expected |= fails ? BIT(lineup->labels.count) : 0;
        lineup->judged |= judged ? BIT(lineup->labels.count) : 0;
        lineup->is_plain &= entry.is_c && !strchr(label, ' ');
        command_add(&lineup->labels, label);
    }
}

// A case that needs a toolchain which it may not run is not run at all.
static bool may_run(lineup *lineup, const toolchain_record *record) {
    if (is_safe_toolchain(record->label) || is_among(record->label, lineup->given) ||
        is_own_case(lineup->replay->file))
        return true;
    if (record->kind == RECORD_FAILS || lineup->replay->file->agrees)
        mark_absent(lineup,
                    format_text("`%s` is not on the safe list; if you trust it, pass it with --cc",
                                record->label));
    return false;
}

static void add_recorded(lineup *lineup, toolchain_census *census, const toolchain_record *record,
                         bool judged) {
    if (may_run(lineup, record))
        add_toolchain(lineup, census, record->label, record->kind == RECORD_FAILS, judged);
}

// The substitute, with the selector and the flags of the toolchain that it replaces.
static char *label_in_place_of(lineup *lineup, const toolchain_record *replaced) {
    const char *substitute = lineup->replay->substitute;
    if (!replaced || strcmp(replaced->label, substitute) == 0)
        return copy_text(substitute);
    const char *flags = strstr(replaced->label, " -");
    const char *selector = selector_in(substitute) ? NULL : selector_in(replaced->label);
    char *flags_alone = format_text("gcc%s", flags ? flags : "");
    bool keeps_flags = flags && (is_safe_toolchain(flags_alone) || may_run(lineup, replaced));
    free(flags_alone);
    return format_text("%s%s%s", substitute, selector ? selector : "", keeps_flags ? flags : "");
}

static const toolchain_record *record_for_family(const case_file *file, const char *family) {
    const toolchain_record *found = NULL;
    for (size_t i = 0; family && i < file->toolchains.count; i++) {
        const toolchain_record *record = &file->toolchains.items[i];
        if (record->label && strcmp(record->family, family) == 0 &&
            (!found || (found->kind != RECORD_FAILS && record->kind == RECORD_FAILS)))
            found = record;
    }
    return found;
}

// A disagreement needs the other families that the case records.
static void line_up_substitute(lineup *lineup, toolchain_census *census) {
    const case_file *file = lineup->replay->file;
    const char *substitute = lineup->replay->substitute;
    const char *family = look_up(census, file->target, substitute).family;
    const toolchain_record *replaced = record_for_family(file, family);
    char *label = label_in_place_of(lineup, replaced);
    add_toolchain(lineup, census, label, replaced && replaced->kind == RECORD_FAILS, true);
    free(label);
    for (size_t i = 0; family && file->verdict == VERDICT_UNSPECIFIED && i < file->toolchains.count;
         i++) {
        const toolchain_record *record = &file->toolchains.items[i];
        if (record->kind == RECORD_FAILS && record->label && strcmp(record->family, family) != 0)
            add_recorded(lineup, census, record, false);
    }
}

static void line_up_recorded(lineup *lineup, toolchain_census *census) {
    const case_file *file = lineup->replay->file;
    for (size_t i = 0; i < file->toolchains.count; i++) {
        const toolchain_record *record = &file->toolchains.items[i];
        if (record->label && record->kind != RECORD_FIXED)
            add_recorded(lineup, census, record, true);
    }
    if (!lineup->done && lineup->labels.count == 0)
        mark_absent(lineup, copy_text("none of its toolchains is installed"));
}

lineup *lineups_for(replay *replays, size_t count, const harness_options *settings) {
    toolchain_census census = {0};
    lineup *lineups = allocate(count, sizeof *lineups);
    for (size_t i = 0; i < count; i++) {
        const char *recorded = *replays[i].file->levels ? replays[i].file->levels : DEFAULT_LEVELS;
        lineups[i] =
            (lineup){&replays[i], .levels = *settings->levels ? settings->levels : recorded,
                     .given = settings->toolchains, .is_plain = true};
        (replays[i].substitute ? line_up_substitute : line_up_recorded)(&lineups[i], &census);
    }
    for (size_t i = 0; i < census.count; i++) {
        free(census.items[i].label);
        free(census.items[i].trouble);
    }
    free(census.items);
    return lineups;
}

void lineups_free(lineup *lineups, size_t count) {
    for (size_t i = 0; i < count; i++)
        command_free(&lineups[i].labels);
    free(lineups);
}
