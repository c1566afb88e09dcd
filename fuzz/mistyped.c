#include "fuzz/mistyped.h"

#include "cdecl/directive.h"
#include "xcompile/support.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

#define CALL_KEYS "varargs|tailcall|musttail"
#define KEYS                                                                                       \
    CALL_KEYS "|llvm|format|id|target|model|opt|verdict|fault|fails|passes|fixed|cause|report"

// Any kind of comment, something like the name, and a key. Prose can have the commoner keys after
// the name, so those count only after a colon.
static const char pattern[] = "(//|/\\*)[/*! \t]*a[a-z_-]{1,3}f[a-z]{0,2}z+"
                              "([ \t]*:[ \t]*(" KEYS ")|[;,. \t]+(" CALL_KEYS "))[ \t(]";

static bool is_mistyped(const regex_t *meant, const char *start, size_t length) {
    enum { LONGEST_LINE = 4096 };
    if (!memchr(start, '/', length) || !(memchr(start, 'z', length) || memchr(start, 'Z', length)))
        return false;
    char *line = format_text("%.*s", (int)(length < LONGEST_LINE ? length : LONGEST_LINE), start);
    bool found =
        !cdecl_next_directive(line, &(cdecl_directive){0}) && regexec(meant, line, 0, NULL, 0) == 0;
    free(line);
    return found;
}

unsigned find_mistyped_line(const char *text) {
    regex_t meant;
    if (regcomp(&meant, pattern, REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
        out_of_memory();
    unsigned number = 1;
    for (size_t length; *text && !is_mistyped(&meant, text, length = strcspn(text, "\n")); number++)
        text += length + (text[length] == '\n');
    regfree(&meant);
    return *text ? number : 0;
}
