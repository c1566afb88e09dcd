#include "xcompile/toolchain/diagnostics.h"

#include "xcompile/base/support.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_MESSAGE = 160, LINES_SHOWN = 30, LONGEST_SHOWN = 8 << 10, LONGEST_READ = 64 << 10 };

static void compile_pattern(regex_t *compiled, const char *pattern) {
    if (regcomp(compiled, pattern, REG_EXTENDED | REG_ICASE | REG_NEWLINE) != 0)
        out_of_memory();
}

// The first group of the first of the patterns that matches, or NULL.
static char *find_first(const char *text, const char *const *patterns) {
    char *found = NULL, *start = format_text("%.*s", LONGEST_READ, text);
    for (; *patterns && !found; patterns++) {
        regex_t compiled;
        regmatch_t groups[2];
        compile_pattern(&compiled, *patterns);
        if (regexec(&compiled, start, 2, groups, 0) == 0) {
            int length = groups[1].rm_eo - groups[1].rm_so;
            found = format_text("%.*s", length < LONGEST_MESSAGE ? length : LONGEST_MESSAGE,
                                start + groups[1].rm_so);
        }
        regfree(&compiled);
    }
    free(start);
    for (char *at = found; at && *at; at++)
        *at = iscntrl((unsigned char)*at) ? ' ' : *at;
    return found;
}

char *refusal_message(const char *diagnostics) {
    static const char *const patterns[] = {
        "error: (error in backend: .*)",
        "error: (TODO implement [a-z_]+)", // Zig's, which goes on with the type's name
        "error: (.+)",
        "^error\\[[a-z0-9]+\\]: (.+)",
        "^[ \t]*\\^~* +(.+)", // under the line that it is about
        "^[^ \n]+:[0-9]+: *(.+)",
        "^(.+)",
        NULL,
    };
    char *found = find_first(diagnostics, patterns);
    return found ? found : copy_text("no message");
}

int shown_length(const char *diagnostics) {
    size_t length = 0;
    for (size_t lines = 0; diagnostics[length] && length < LONGEST_SHOWN && lines < LINES_SHOWN;)
        lines += diagnostics[length++] == '\n';
    while (length && isspace((unsigned char)diagnostics[length - 1]))
        length--;
    return (int)length;
}

char *crash_message(const char *diagnostics) {
    static const char *const messages[] = {
        ("^(" TIMED_OUT "|wrote too much output|took too much memory)"),
        "(assertion [`'].*' failed)",
        "(unreachable executed.*)",
        "error in backend: (.+)",
        "LLVM ERROR: (.+)",
        "internal compiler error: (.+)",
        "(internal error.*)",
        "(assert(ion)? fail.*)",
        "(panic.*)",
        NULL,
    };
    // LLVM lists what it was doing, the innermost last. Only that one names a function.
    static const char *const frames[] = {
        "Running pass ['\"]([^'\"<]+).* on function",
        "(Generating code) for declaration",
        "^during [a-z]+ (pass: .+)", // gcc's
        "Running pass ['\"]([^'\"<]+)",
        NULL,
    };
    char *message = find_first(diagnostics, messages);
    char *frame = !message || strcmp(message, "Segmentation fault") == 0
                      ? find_first(diagnostics, frames)
                      : NULL;
    if (!frame)
        return message ? message : refusal_message(diagnostics);
    char *place = format_text("dies in %s", frame);
    free(message);
    free(frame);
    return place;
}

// Takes `text`.
static char *replace_all(char *text, const char *pattern, const char *with) {
    regex_t compiled;
    compile_pattern(&compiled, pattern);
    text_buffer changed;
    FILE *out = text_open(&changed);
    const char *rest = text;
    for (regmatch_t match; regexec(&compiled, rest, 1, &match, 0) == 0; rest += match.rm_eo)
        fprintf(out, "%.*s%s", (int)match.rm_so, rest, with);
    fputs(rest, out);
    regfree(&compiled);
    free(text);
    return text_close(&changed);
}

char *without_abi_notes(const char *diagnostics) {
    return replace_all(copy_text(diagnostics), "^(.*: In .*:\n)?.*: note: .* in GCC [0-9].*\n", "");
}

char *general_message(const char *message) {
    static const struct {
        const char *pattern, *with;
    } edits[] = {
        {"[^ ]*/", ""},                     // folders
        {"[^ ]+ DAG->DAG ", ""},            // the back end's name
        {" ?(Constant:|<).*", ""},          // types
        {": [a-z0-9-]+\\.S[0-9]+", ""},     // and Zig's, which are named after their file
        {" ?\\(in function: .*", ""},       // ours
        {": [^ ]+: [^=]*= ", ": "},         // the name and type of a node of LLVM's,
        {": %[^=]*= ", ": "},               // or of a virtual register,
        {" (0x[0-9a-f]+|t[0-9]+|%).*", ""}, // and its operands
        {" '[^']*[0-9][^']*'", " '_'"},     // the names of generated code all have a number
        {"[a-z0-9_]*(test|group)_[0-9]+", "_"},
        {"0x[0-9a-f]+|[0-9]+", "N"},
    };
    char *text = copy_text(message);
    for (size_t i = 0; i < sizeof edits / sizeof *edits; i++)
        text = replace_all(text, edits[i].pattern, edits[i].with);
    return text;
}
