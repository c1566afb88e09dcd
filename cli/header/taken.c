#include "cli/header/taken.h"

#include "cli/text/grid.h"

#include <stdlib.h>
#include <string.h>

// Takes the name.
static void add_name(json_t *taken, const char *field, json_t *name) {
    if (!json_object_get(taken, field))
        json_object_set_new(taken, field, json_array());
    if (name && !list_has(json_object_get(taken, field), name))
        json_array_append(json_object_get(taken, field), name);
    json_decref(name);
}

void note_files(json_t *taken, const reading *reading) {
    add_name(taken, "files", NULL);
    add_name(taken, "system_files", NULL);
    for (size_t i = 0; i < reading->header.file_count; i++) {
        const char *file = reading->header.files[i];
        add_name(taken, "files", json_text(file + (strncmp(file, "./", 2) == 0 ? 2 : 0)));
    }
    for (size_t i = 0; i < reading->header.system_file_count; i++)
        add_name(taken, "system_files", json_text(reading->header.system_files[i]));
    if (reading->toolchain && !reading->view.text)
        add_name(taken, "not_preprocessed", json_text(reading->toolchain->label));
}

// A folder is named once for the files that follow it.
static void print_names(FILE *out, const json_t *names, bool shares_folders) {
    const char *last = "";
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        size_t folder = (size_t)(basename(name) - name);
        bool is_beside = shares_folders && folder == (size_t)(basename(last) - last) &&
                         strncmp(name, last, folder) == 0;
        fprintf(out, "%s%s",
                i == 0                         ? ""
                : is_beside || !shares_folders ? ", "
                                               : "; ",
                name + (is_beside ? folder : 0));
        last = name;
    }
    fputc('\n', out);
}

// A prototype that has several spellings has them in a row.
static void count_kinds(size_t counts[CDECL_RECORD + 1], const cdecl_prototype *all, size_t count) {
    for (size_t i = 0; i < count; i++)
        counts[all[i].kind] += all[i].line && (i == 0 || strcmp(all[i].signature.name,
                                                                all[i - 1].signature.name) != 0);
}

void announce_taken(FILE *out, json_t *taken, const harness *harness, const subject_list *list) {
    const char *target = abi_target_name(harness_settings(harness)->target);
    size_t counts[CDECL_RECORD + 1] = {0};
    count_kinds(counts, list->prototypes.items, list->prototypes.count);
    count_kinds(counts, list->skipped.items, list->skipped.count);
    set_number(taken, "functions", counts[CDECL_FUNCTION]);
    set_number(taken, "function_types", counts[CDECL_FUNCTION_TYPE]);
    set_number(taken, "records", counts[CDECL_RECORD]);
    fprintf(out, "%s: %zu function%s, %zu function type%s and %zu record%s behind pointers, from ",
            target, counts[CDECL_FUNCTION], plural(counts[CDECL_FUNCTION]),
            counts[CDECL_FUNCTION_TYPE], plural(counts[CDECL_FUNCTION_TYPE]), counts[CDECL_RECORD],
            plural(counts[CDECL_RECORD]));
    print_names(out, json_object_get(taken, "files"), true);
    if (json_array_size(json_object_get(taken, "system_files"))) {
        fprintf(out, "%s: left out as the system's: ", target);
        print_names(out, json_object_get(taken, "system_files"), false);
    }
    const json_t *label;
    EACH_IN (label, taken, "not_preprocessed")
        fprintf(out, "%s cannot preprocess it, so it is taken to see what clang does\n",
                json_string_value(label));
    for (size_t t = 0; t < harness_toolchain_count(harness); t++)
        if (list->stand_ins[t])
            fprintf(out,
                    "%s gets a plain struct for a union or an aligned type in %zu prototype%s, as "
                    "a binding would\n",
                    harness_toolchain(harness, t)->label, list->stand_ins[t],
                    plural(list->stand_ins[t]));
}
