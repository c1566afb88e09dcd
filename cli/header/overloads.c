#include "cli/header/overloads.h"

#include "fuzz/signature/type_edit.h"

#include <stdlib.h>
#include <string.h>

static const cdecl_declaration *lone_function(const reading *own, size_t prototype,
                                              const reading *other) {
    const cdecl_prototype *each = &own->header.prototypes[prototype];
    const cdecl_declaration *declaration = declaration_at(own, each->declaration);
    return each->kind == CDECL_FUNCTION && !counterpart_in(other, declaration) ? declaration : NULL;
}

static const cdecl_declaration *namesake_of(const cdecl_declaration *function, const reading *own,
                                            const reading *other, bool on_same_line) {
    for (size_t i = 0; i < other->header.count; i++) {
        const cdecl_declaration *each = lone_function(other, i, own);
        if (each && strcmp(each->name, function->name) == 0 &&
            (!on_same_line || each->line == function->line))
            return each;
    }
    return NULL;
}

// The keys of its result and parameters start with its own.
static void change_key(abi_types *types, reading *reading, const char *from, const char *to) {
    for (size_t i = 0; i < reading->header.declaration_count; i++) {
        cdecl_declaration *each = (cdecl_declaration *)&reading->header.declarations[i];
        if (strncmp(each->key, from, strlen(from)) != 0)
            continue;
        char *key = format_text("%s%s", to, each->key + strlen(from));
        cdecl_table_put_text(&reading->by_key, each->key, NULL);
        each->key = or_out_of_memory(abi_types_strdup(types, key));
        cdecl_table_put_text(&reading->by_key, each->key, each);
        free(key);
    }
}

void match_overloads(abi_types *types, const reading *earlier, reading *later) {
    for (int on_same_line = 1; on_same_line >= 0; on_same_line--) {
        for (size_t i = 0; i < later->header.count; i++) {
            const cdecl_declaration *own = lone_function(later, i, earlier);
            const cdecl_declaration *other =
                own ? namesake_of(own, later, earlier, on_same_line) : NULL;
            if (other)
                change_key(types, later, own->key, other->key);
        }
    }
}
