#include "cli/header/finding.h"

#include "cdecl/print.h"
#include "cli/header/program.h"
#include "cli/header/reproducer.h"
#include "cli/results/results_folder.h"
#include "cli/text/describe.h"
#include "cli/text/grid.h"
#include "xcompile/base/file.h"

#include <stdlib.h>
#include <string.h>

enum { NAMED_IN_TEXT = 20 };

typedef struct {
    const harness *harness;
    abi_types *types;
    const char *target;
    account account;
    char id[ID_LENGTH + 1];
    char *case_text, *folder;
    const case_file *known;
} header_finding;

static const toolchain *toolchain_on(const header_finding *f, size_t side) {
    return harness_toolchain(f->harness, f->account.difference->sides[side].toolchain);
}

// The same for the same declaration and types, whatever their lines, the versions or the order of
// --cc.
static void name_difference(header_finding *f) {
    uint32_t hash = 0;
    for (size_t i = 0; i < 2; i++) {
        const header_side *side = &f->account.difference->sides[i];
        // The key of a function of C++ is that of the first toolchain.
        const char *key = *side->origin->key == '(' ? side->origin->name : side->origin->key;
        uint32_t own = hash_text(hash_text(FIRST_HASH, f->target), key);
        own =
            hash_text(hash_text(own, toolchain_on(f, i)->family), f->account.parting.seen[i].text);
        for (size_t k = 0; f->account.kind == FAULT_LAYOUT && k < f->account.facts.count; k++)
            own = strstr(f->account.facts.items[k].name, "place of ")
                      ? own
                      : hash_text(own, f->account.facts.items[k].cells[i]);
        hash += own;
    }
    snprintf(f->id, sizeof f->id, "%08x", hash);
}

// ---- As a case file

// A macro that only one of the two predefines, and best one that the header tests.
static void write_condition(FILE *out, const header_finding *f) {
    char *words = format_text("%s __cplusplus __clang__",
                              f->account.parting.fork.text ? f->account.parting.fork.text : "");
    const char *others = " \t#()!&|<>=+-*/,", *found = NULL;
    for (char *rest, *word = strtok_r(words, others, &rest); word && !found;
         word = strtok_r(NULL, others, &rest))
        if (toolchain_defines(toolchain_on(f, 0), word) !=
            toolchain_defines(toolchain_on(f, 1), word))
            found = word;
    if (found)
        fprintf(out, "#if%sdef %s\n", toolchain_defines(toolchain_on(f, 0), found) ? "" : "n",
                found);
    else
        fputs("#if 1\n", out);
    free(words);
}

static char *case_of(const header_finding *f) {
    text_buffer text;
    FILE *out = text_open(&text);
    fprintf(out, "// abifuzz: format %d\n", CASE_FORMAT);
    write_case_line(out, "id", f->id);
    write_case_line(out, "target", f->target);
    write_case_line(out, "verdict", verdict_names[VERDICT_DIFFERENT_TYPES]);
    write_case_line(out, "fault", fault_kind_names[f->account.kind]);
    for (size_t i = 0; i < 2; i++) {
        const toolchain *each = toolchain_on(f, i);
        char *record = format_text("%s %s: %s", each->family, each->version, each->cc);
        write_case_line(out, "fails", record);
        free(record);
    }
    write_case_line(out, "cause", f->account.title);
    if (is_cxx_header(f->account.difference->sides[0].reading->file))
        fputs(CXX_LINE "\n", out);
    write_condition(out, f);
    for (size_t i = 0; i < 2; i++) {
        abi_signature signature = difference_signature(f->account.difference, f->types, i);
        cdecl_printer *printer = cdecl_printer_new(out, NAMES_OWN);
        cdecl_omit_language_line(printer);
        cdecl_print_prototype(printer, &signature, "f");
        cdecl_printer_free(printer);
        fputs(i ? "#endif\n" : "#else\n", out);
    }
    return text_close(&text);
}

static bool save(header_finding *f, const char *results, problem *problem) {
    bool was_there;
    char *path = finding_folder(results, f->id, f->case_text, &was_there),
         *draft = draft_folder(results);
    bool saved = was_there || (write_text(draft, "case.h", f->case_text, problem) &&
                               write_difference_files(&f->account, f->harness, f->types, f->id,
                                                      draft, problem) &&
                               rename_draft(draft, results, path, problem));
    folder_remove(draft);
    free(draft);
    if (saved)
        f->folder = path;
    else
        free(path);
    return saved;
}

// ---- In the summary

static void print_finding(FILE *out, const header_finding *f) {
    size_t count = f->account.difference->touched.count;
    if (f->known) {
        print_line(out, format_text("known  %s  %s  %s (seen %zu time%s)", f->target, f->id,
                                    f->account.title, count, plural(count)));
        return;
    }
    print_finding_heading(out, harness_settings(f->harness)->compares ? "changed" : "new",
                          f->target, f->account.title, f->id);
    fprintf(out, ", seen %zu time%s\n", count, plural(count));
    print_account(out, "    ", &f->account);
    for (size_t i = 0; i < count && i < NAMED_IN_TEXT; i++) {
        const cdecl_declaration *each = f->account.difference->touched.items[i];
        fprintf(out, "    %s      %s:%u: %s\n", i ? "  " : "in", each->file, each->line,
                each->name);
    }
    if (count > NAMED_IN_TEXT)
        fprintf(out, "            and %zu more, which --json lists\n", count - NAMED_IN_TEXT);
    if (f->folder)
        print_line(out, format_text("    script  %s/run.sh", f->folder));
    fputc('\n', out);
}

static json_t *line_json(const source_line *line) {
    return line->file ? json_pack("{so si so}", "file", json_text(line->file), "line",
                                  (int)line->line, "text", json_text(line->text))
                      : json_null();
}

// The model has no column of its own here.
static json_t *table_json(const account *account) {
    json_t *rows = json_array();
    for (const fact *each = account->facts.items;
         each && each < account->facts.items + account->facts.count; each++)
        json_array_append_new(rows,
                              json_pack("{so s[soo]}", "member", json_text(each->name), "cells", "",
                                        json_text(each->cells[0]), json_text(each->cells[1])));
    return json_pack("{s[oo] so}", "toolchains", json_text(account->labels[0]),
                     json_text(account->labels[1]), "rows", rows);
}

static json_t *finding_json(const header_finding *f) {
    const header_difference *difference = f->account.difference;
    const parting *parting = &f->account.parting;
    json_t *toolchains = json_array(), *touched = json_array();
    for (size_t t = 0; t < MAX_TOOLCHAINS; t++)
        if (difference->toolchains & BIT(t))
            json_array_append_new(toolchains, json_text(harness_toolchain(f->harness, t)->label));
    for (size_t i = 0; i < difference->touched.count; i++) {
        const cdecl_declaration *each = difference->touched.items[i];
        json_array_append_new(touched,
                              json_pack("{so so si}", "name", json_text(each->name), "file",
                                        json_text(each->file), "line", (int)each->line));
    }
    json_t *json = json_pack(
        "{ss ss ss ss s[] so ss s[] sI so so sn so so sn so sn s[oo] so}", "id", f->id, "target",
        f->target, "status", f->known ? "known" : "new", "verdict",
        verdict_names[VERDICT_DIFFERENT_TYPES], "departs", "toolchains", toolchains, "fault",
        fault_kind_names[f->account.kind], "rules", "count", (json_int_t)difference->touched.count,
        "case", json_text(f->case_text), "cause", json_text(f->account.title), "report", "path",
        json_text(f->known ? f->known->path : f->folder), "functions", touched, "first", "table",
        f->account.facts.count ? table_json(&f->account) : json_null(), "test", "seen",
        line_json(&parting->seen[0]), line_json(&parting->seen[1]), "parting",
        line_json(&parting->fork));
    json_object_set_new(json, "accepted", json_boolean(f->known));
    if (harness_settings(f->harness)->compares)
        json_object_update_new(json, json_pack("{ss sb sn}", "change", change_names[CHANGE_CHANGED],
                                               "compatible", false, "layer"));
    return json;
}

static const case_file *case_with_id(const case_list *known, const char *id) {
    for (size_t i = 0; known && i < known->count; i++)
        if (known->items[i].verdict == VERDICT_DIFFERENT_TYPES &&
            !abi_compare_texts(known->items[i].id, id))
            return &known->items[i];
    return NULL;
}

bool report_differences(summary *summary, const harness *harness, abi_types *types,
                        const header_differences *all, const case_list *known, const char *folder,
                        problem *problem) {
    for (size_t i = 0; i < all->count; i++) {
        header_finding f = {harness, types, abi_target_name(harness_settings(harness)->target),
                            .account = account_of(&all->items[i], harness, types)};
        name_difference(&f);
        f.case_text = case_of(&f);
        f.known = case_with_id(known, f.id);
        if (folder && !f.known && !problem->status)
            save(&f, folder, problem);
        if (summary->text && (!f.known || summary->details))
            print_finding(summary->text, &f);
        json_array_append_new(json_object_get(summary->json, "findings"), finding_json(&f));
        summary->unaccepted += !f.known;
        free(f.case_text);
        free(f.folder);
        account_free(&f.account);
    }
    return !problem->status;
}
