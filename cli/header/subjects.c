#include "cli/header/subjects.h"

#include "cli/header/likeness.h"
#include "cli/header/stand_in.h"
#include "fuzz/triage/company.h"

#include <stdlib.h>
#include <string.h>

// One prototype, as each toolchain has it; NULL for one that does not see it.
typedef struct {
    const cdecl_prototype *seen[MAX_TOOLCHAINS];
    bool is_measured; // by each C toolchain
} spellings;

typedef LIST(spellings *) spellings_list;

static void gather(spellings_list *all, cdecl_table *by_key, const reading *reading,
                   size_t toolchain) {
    for (size_t i = 0; i < reading->header.count; i++) {
        const cdecl_prototype *each = &reading->header.prototypes[i];
        const cdecl_declaration *declaration = declaration_at(reading, each->declaration);
        spellings *known = (spellings *)cdecl_table_get_text(by_key, declaration->key);
        if (!known) {
            known = allocate(1, sizeof *known);
            known->is_measured = true;
            PUSH(*all, known);
            cdecl_table_put_text(by_key, declaration->key, known);
        }
        known->seen[toolchain] = each;
        known->is_measured &= reading->measurements && declaration->object;
    }
}

// A library of calls never sees what a pointer points at.
static bool is_asked(const harness *harness, size_t toolchain, const cdecl_prototype *prototype) {
    return prototype && (prototype->kind != CDECL_RECORD ||
                         harness_toolchain(harness, toolchain)->language != LANGUAGE_LIBFFI);
}

static void add_subject(subject_list *list, cdecl_prototype prototype, unsigned toolchains) {
    PUSH(list->prototypes, prototype);
    PUSH(list->subjects,
         (subject){prototype.signature, prototype.kind == CDECL_RECORD ? LAYOUT_ONLY : ALL_SHAPES,
                   .toolchains = toolchains});
}

// Returns whether the toolchain needs them, and has a subject of its own now.
static bool add_with_stand_ins(subject_list *list, const harness *harness, abi_types *types,
                               cdecl_prototype prototype, size_t toolchain) {
    if (harness_toolchain(harness, toolchain)->language == LANGUAGE_C ||
        harness_settings(harness)->compares ||
        !take_stand_ins(types, &prototype.signature, harness_lacks(harness, toolchain)))
        return false;
    list->stand_ins[toolchain]++;
    add_subject(list, prototype, BIT(toolchain));
    return true;
}

static void add_spellings(subject_list *list, const harness *harness, abi_types *types,
                          const spellings *one) {
    unsigned left = 0;
    for (size_t t = 0; t < harness_toolchain_count(harness); t++)
        if (is_asked(harness, t, one->seen[t]) &&
            !add_with_stand_ins(list, harness, types, *one->seen[t], t))
            left |= BIT(t);
    while (left) {
        const cdecl_prototype *first = one->seen[__builtin_ctz(left)];
        unsigned alike = 0;
        for (size_t t = 0; t < MAX_TOOLCHAINS; t++)
            if (left & BIT(t) && same_signature(&first->signature, &one->seen[t]->signature))
                alike |= BIT(t);
        add_subject(list, *first, alike);
        left &= ~alike;
    }
}

bool is_listed_already(cdecl_table *listed, const reading *reading,
                       const cdecl_prototype *prototype) {
    char *real = realpath(prototype->file, NULL);
    if (!real)
        return false;
    char *key = format_text("%s:%u:%s", real, prototype->line, prototype->signature.name);
    const void *first = cdecl_table_get_text(listed, key);
    if (!first)
        cdecl_table_put_text(listed, key, reading->file);
    free(key);
    free(real);
    return first && first != reading->file;
}

// A record that is past the model's limits has been compared by its measurements.
static void add_prototype(subject_list *list, const harness *harness, abi_types *types,
                          const reading *binding, const spellings *one) {
    const cdecl_prototype *shown = NULL;
    for (size_t t = 0; t < MAX_TOOLCHAINS; t++)
        if (is_asked(harness, t, one->seen[t]) &&
            (!shown || (one->seen[t]->skipped && !shown->skipped)))
            shown = one->seen[t];
    if (!shown || is_listed_already(&list->listed, binding, shown))
        return;
    if (!shown->skipped)
        add_spellings(list, harness, types, one);
    else if (shown->kind != CDECL_RECORD || !one->is_measured)
        PUSH(list->skipped, *shown);
}

void add_subjects(subject_list *list, const harness *harness, abi_types *types,
                  const reading readings[MAX_TOOLCHAINS], const reading *binding) {
    spellings_list all = {0};
    cdecl_table by_key = {0};
    size_t first = list->subjects.count;
    for (size_t t = 0; t < harness_toolchain_count(harness); t++)
        gather(&all, &by_key, readings[t].toolchain ? &readings[t] : binding, t);
    for (size_t i = 0; i < all.count; i++) {
        add_prototype(list, harness, types, binding, all.items[i]);
        free(all.items[i]);
    }
    if (list->subjects.count > first)
        keep_with_company(&list->subjects.items[first], list->subjects.count - first, binding);
    cdecl_table_clear(&by_key);
    free((void *)all.items);
}

void subject_list_free(subject_list *list) {
    free(list->prototypes.items);
    free(list->subjects.items);
    free(list->skipped.items);
    cdecl_table_clear(&list->listed);
}
