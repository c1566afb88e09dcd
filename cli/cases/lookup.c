#include "cli/cases/lookup.h"

#include "cdecl/printable.h"
#include "cli/cases/corpus.h"
#include "cli/results/older.h"
#include "cli/results/result_file.h"
#include "cli/results/results_folder.h"
#include "xcompile/base/file.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// ---- In summaries

static bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

// Takes `path`.
static json_t *read_summary(char *path, problem *problem) {
    size_t size;
    char *text = file_read(path, LARGEST_RESULT, &size, problem);
    json_t *summary = text ? parse_result(text, size, path, problem) : NULL;
    free(text);
    free(path);
    return summary;
}

json_t *read_last_summary(const char *results, problem *problem) {
    json_t *summary = read_summary(format_text("%s/summary.json", results), problem);
    if (summary)
        infer_gaps(summary);
    return summary;
}

// Takes `path`. A summary only adds to a case, so one that cannot be read is passed over.
static json_t *recall_from(char *path, const char *id, const char *text) {
    problem ignored = {0};
    json_t *summary = is_file(path) ? read_summary(copy_text(path), &ignored) : NULL, *each;
    EACH_IN (each, summary, "findings")
        if (strcmp(text_in(each, "id"), id) == 0 &&
            (!text || strcmp(text_in(each, "case"), text) == 0))
            break;
    json_incref(each);
    json_decref(summary);
    problem_clear(&ignored);
    free(path);
    return each;
}

// The names in runs/ start with the date.
json_t *recall_finding(const char *results, const char *id, const char *text) {
    json_t *found = recall_from(format_text("%s/summary.json", results), id, text);
    char *runs = format_text("%s/runs", results);
    command names = folder_list(runs);
    for (size_t i = names.count; !found && i-- > 0;)
        found = recall_from(format_text("%s/%s", runs, names.words[i]), id, text);
    command_free(&names);
    free(runs);
    return found;
}

// ---- Among cases

// The word may be a pattern, and may leave out the extension.
static bool is_stem(const char *word, const char *name) {
    char *whole = format_text("%s.h", word);
    bool matches = fnmatch(word, name, 0) == 0 || fnmatch(whole, name, 0) == 0;
    free(whole);
    return matches;
}

static bool answers_to(const case_file *file, const char *word) {
    const char *name = name_in_corpus(file);
    return (file->id && strcmp(file->id, word) == 0) ||
           (name && (is_stem(word, name) || is_stem(word, basename(name))));
}

static void find_known(command *paths, const options *options, const char *word, problem *problem) {
    case_list known = {0};
    for (size_t i = 0; i < options->known.count && !problem->status; i++)
        case_list_add(&known, options->known.words[i], problem);
    if (!problem->status)
        add_corpus(&known, problem);
    for (size_t i = 0; i < known.count && !problem->status; i++)
        if (answers_to(&known.items[i], word) &&
            !is_among(known.items[i].location, words_of(paths)))
            command_add(paths, known.items[i].location);
    case_list_free(&known);
}

// A case of the user's own that has no `id` line gets one only when it is run.
static void find_recorded(command *paths, const char *results, const char *id) {
    json_t *finding = recall_finding(results, id, NULL);
    if (is_file(text_in(finding, "path")))
        command_add(paths, text_in(finding, "path"));
    json_decref(finding);
}

bool add_named_cases(case_list *cases, const options *options, const char *word, problem *problem) {
    if (access(word, F_OK) == 0 || errno != ENOENT)
        return add_cases_with_ids(cases, word, problem);
    const char *results = options->out ? options->out : DEFAULT_OUT;
    char *saved = format_text("%s/findings/%s/case.h", results, word);
    command paths = {0};
    if (is_file(saved))
        command_add(&paths, saved);
    else
        find_known(&paths, options, word, problem);
    if (!paths.count)
        find_recorded(&paths, results, word);
    for (size_t i = 0; i < paths.count && !problem->status; i++)
        add_cases_with_ids(cases, paths.words[i], problem);
    if (!paths.count) {
        char *shown = cdecl_printable(copy_text(word));
        fail(problem, EXIT_BAD_INPUT,
             "%s: No such file, known case, or finding in %s (--out names another results folder)",
             shown, results);
        free(shown);
    }
    command_free(&paths);
    free(saved);
    return !problem->status;
}
