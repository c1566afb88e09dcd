#include "cdecl/view/scanner.h"

#include "cdecl/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

size_t word_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_' || text[length] == '$' ||
           (unsigned char)text[length] >= 0x80)
        length++;
    return length;
}

// A raw string is R"mark(...)mark", perhaps after u8, u, U or L. 0 if the text starts with none.
static size_t raw_string_length(const char *text) {
    const char *quote = text + strspn(text, "u8UL") + 1;
    if (quote[-1] != 'R' || *quote != '"')
        return 0;
    size_t mark = strcspn(quote + 1, "(\n");
    for (const char *at = strchr(quote, ')'); at; at = strchr(at + 1, ')'))
        if (strncmp(at + 1, quote + 1, mark) == 0 && at[1 + mark] == '"')
            return (size_t)(at - text) + mark + 2;
    return 0;
}

static unsigned count_line_ends(token token) {
    unsigned count = 0;
    for (size_t i = 0; i < token.length; i++)
        count += token.start[i] == '\n';
    return count;
}

static size_t token_length(const char *text) {
    size_t length = raw_string_length(text);
    if (length)
        return length;
    length = word_length(text);
    while (isdigit((unsigned char)*text) && text[length] == '\'') // as in 1'000
        length += 1 + word_length(text + length + 1);
    if (length || (*text != '"' && *text != '\''))
        return length ? length : *text != '\0';
    for (length = 1; text[length] && text[length] != '\n' && text[length] != *text; length++)
        length += text[length] == '\\' && text[length + 1];
    return length + (text[length] == *text);
}

static void take_line(scanner *s, const char *from, void (*read)(scanner *, const char *)) {
    s->at = strchrnul(from, '\n');
    char *line = cdecl_allocated(strndup(from, (size_t)(s->at - from)));
    read(s, line);
    free(line);
}

static void skip_block_comment(scanner *s) {
    const char *end = strstr(s->at + 2, "*/");
    for (end = end ? end + 2 : strchr(s->at, '\0'); s->at < end; s->at++)
        s->line += *s->at == '\n';
}

token next_token(scanner *s) {
    for (const char *first = s->at;;) {
        if (isspace((unsigned char)*s->at)) {
            s->is_line_start |= *s->at == '\n';
            s->line += *s->at++ == '\n';
        } else if (*s->at == '#' && s->is_line_start) {
            take_line(s, s->at + 1, read_directive);
        } else if (strncmp(s->at, "//", 2) == 0) {
            take_line(s, s->at, read_comment);
        } else if (strncmp(s->at, "/*", 2) == 0) {
            skip_block_comment(s);
        } else {
            token found = {s->at, token_length(s->at), s->at > first};
            s->at += found.length;
            // clang writes the line ends of a raw string once more after it.
            s->line += s->dialect == DIALECT_CLANG ? 0 : count_line_ends(found);
            s->is_line_start = false;
            return found;
        }
    }
}

void keep_up(scanner *s) {
    enum { LONGEST_GAP = 64 };
    if (s->out_file != s->file.name || s->line - s->out_line > LONGEST_GAP) {
        fprintf(s->out, "\n# %u %s%s\n", s->line, s->file.quoted, s->file.is_system ? " 3" : "");
        s->out_file = s->file.name;
        s->out_line = s->line;
    }
    for (; s->out_line < s->line; s->out_line++)
        fputc('\n', s->out);
}

void write_token(scanner *s, token token) {
    bool is_on_line = s->out_file == s->file.name && s->out_line == s->line;
    keep_up(s);
    if (is_on_line && token.follows_space)
        fputc(' ', s->out);
    fwrite(token.start, 1, token.length, s->out);
    if (count_line_ends(token))
        s->out_file = NULL;
}
