#include "cdecl/mistyped.h"

#include "cdecl/directive.h"
#include "cdecl/memory.h"
#include "cdecl/printable.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#define KEYS                                                                                       \
    "varargs|tailcall|musttail|llvm|libcall|va_list|va_copy|unprototyped|language|shape|"          \
    "format|form|id|target|model|opt|verdict|fault|fails|passes|fixed|fingerprint|cause|report"
#define CALL_KEYS "var[_-]?args?|tail[_-]?call|must[_-]?tail"
#define GAP "[^a-z0-9]"

enum { LONGEST_NAME = 12, LONGEST_START = 128, LONGEST_KEY = 40 };

// Something like the name, and a key. Prose can have the commoner keys after the name, so those
// count only after a colon.
static const char pattern[] =
    "^(a[a-z_-]{1,3}|abi |bi)f[a-z]{0,2}z+"
    "(" GAP "*:" GAP "*(" CALL_KEYS "|" KEYS ")|" GAP "+(" CALL_KEYS "))(" GAP "|$)";

// Compiled on first use, since most files have no word that is like the name.
typedef struct {
    regex_t regex;
    bool is_compiled;
} matcher;

static bool reads_as_directive(matcher *meant, const char *word, const char *end) {
    size_t length = (size_t)(end - word), name = length < LONGEST_NAME ? length : LONGEST_NAME;
    if (!strchr("aAbB", *word) || !(memchr(word, 'z', name) || memchr(word, 'Z', name)))
        return false;
    if (!meant->is_compiled &&
        regcomp(&meant->regex, pattern, REG_EXTENDED | REG_ICASE | REG_NOSUB))
        cdecl_allocated(NULL);
    meant->is_compiled = true;
    char start[LONGEST_START + 1] = {0};
    memcpy(start, word, length < LONGEST_START ? length : LONGEST_START);
    return regexec(&meant->regex, start, 0, NULL, 0) == 0;
}

// Tries the first word of the line, which may be inside a comment, and of each comment on it. A
// word in quotes is only mentioned.
static bool is_mistyped(matcher *meant, const char *line, const char *end) {
    bool is_first = true;
    for (const char *at = line; at < end; at++) {
        if (isalnum((unsigned char)*at)) {
            if (is_first && reads_as_directive(meant, at, end))
                return true;
            is_first = false;
        } else if (strchr("`'\"", *at)) {
            is_first = false;
        } else if (*at == '/' && (at[1] == '/' || at[1] == '*')) {
            is_first = true;
        }
    }
    return false;
}

// The number of the first such line, or 0.
static unsigned first_mistyped(const char *text) {
    matcher meant = {0};
    cdecl_directive next = {0};
    cdecl_next_directive(text, &next);
    unsigned found = 0, number = 1;
    for (const char *line = text; *line && !found; number++) {
        const char *end = strchrnul(line, '\n');
        if (number == next.line)
            cdecl_next_directive(text, &next);
        else if (is_mistyped(&meant, line, end))
            found = number;
        line = end + (*end == '\n');
    }
    if (meant.is_compiled)
        regfree(&meant.regex);
    return found;
}

static bool has_known_key(const cdecl_directive *line) {
    char *key = cdecl_format("|%.*s|", (int)line->key_length, line->key);
    bool known = strstr("|" KEYS "|", key) && !memchr(line->key, '|', line->key_length);
    free(key);
    return known;
}

char *cdecl_find_mistyped(const char *path, const char *text) {
    unsigned mistyped = first_mistyped(text);
    if (mistyped)
        return cdecl_printable(cdecl_format("%s:%u: this comment looks mistyped; write `// "
                                            "abifuzz: KEY VALUE` on a line of its own",
                                            path, mistyped));
    for (cdecl_directive line = {0}; cdecl_next_directive(text, &line);)
        if (!has_known_key(&line))
            return cdecl_printable(cdecl_format(
                "%s:%u: `// abifuzz: %.*s` is not a known line", path, line.line,
                line.key_length < LONGEST_KEY ? (int)line.key_length : LONGEST_KEY, line.key));
    return NULL;
}
