// Chooses which of a preprocessor's tokens are declarations.
#include "cdecl/view/view.h"

#include "cdecl/attributes.h"
#include "cdecl/memory.h"
#include "cdecl/view/scanner.h"

#include <stdlib.h>
#include <string.h>

// `words` has a space on each side of each.
static bool is_among(token token, const char *words) {
    for (const char *at = words + 1; *at; at = strchr(at, ' ') + 1)
        if (strncmp(at, token.start, token.length) == 0 && at[token.length] == ' ')
            return true;
    return false;
}

static int nesting_of(token token) {
    return (strchr("([{", *token.start) != NULL) - (strchr(")]}", *token.start) != NULL);
}

// Takes tokens up to the end of the next brackets, or of the `depth` that are open. Returns them on
// one line, which the caller frees.
static char *take_brackets(scanner *s, int depth) {
    cdecl_text text;
    FILE *out = cdecl_text_open(&text);
    for (token next; (next = next_token(s)).length;) {
        fprintf(out, "%s%.*s", next.follows_space ? " " : "", (int)next.length, next.start);
        depth += nesting_of(next);
        if (depth <= 0 && nesting_of(next))
            break;
    }
    return cdecl_text_close(&text);
}

// Frees the text.
static void write_text(scanner *s, char *text) {
    write_token(s, (token){text, strlen(text), true});
    free(text);
}

// A name may be declared twice only with `overloadable`.
static void write_attributes(scanner *s) {
    char *brackets = take_brackets(s, 0), *list = brackets;
    for (int i = 0; i < 2; i++) {
        char *open = strchr(list, '('), *close = open ? strrchr(open, ')') : NULL;
        if (close) {
            *close = '\0';
            list = open + 1;
        }
    }
    for (cdecl_attribute each = {0}; cdecl_next_attribute(list, &each);)
        if (cdecl_role_of(&each) != ATTRIBUTE_INERT || cdecl_attribute_is(&each, "overloadable"))
            write_text(s, cdecl_format("__attribute__((%.*s))", (int)each.length, each.start));
    free(brackets);
}

// Returns whether the token starts something that is no part of a declarator. That is then taken.
static bool take_aside(scanner *s, token first) {
    if (is_among(first, " __attribute__ __attribute ")) {
        write_attributes(s);
    } else if (is_among(first, " asm __asm __asm__ _Static_assert static_assert ")) {
        free(take_brackets(s, 0));
    } else if (is_among(first, " __declspec ") || strncmp(first.start, "[[", 2) == 0) {
        write_token(s, first);
        char *rest = take_brackets(s, nesting_of(first));
        fputs(rest, s->out);
        free(rest);
    } else {
        return false;
    }
    return true;
}

// An old-style definition has its body after a semicolon, and is no declaration without one.
static void leave_out_body(scanner *s, char before) {
    fputs(before == ';' ? "{}" : ";", s->out);
    s->is_in_body = true;
    free(take_brackets(s, 1));
    s->is_in_body = false;
}

static void write_declarations(scanner *s, bool keeps_bodies) {
    int depth = 0;
    char last = '}';
    bool is_in_initialiser = false;
    for (token next; (next = next_token(s)).length;) {
        if (take_aside(s, next))
            continue;
        if (*next.start == '{' && !keeps_bodies && depth == 0 && !is_in_initialiser &&
            strchr(")];", last)) {
            leave_out_body(s, last);
            last = '}';
            continue;
        }
        next.follows_space |= word_length(next.start) && word_length((char[]){last, '\0'});
        write_token(s, next);
        last = *next.start;
        depth += nesting_of(next);
        if (depth == 0 && (last == '=' || last == ';'))
            is_in_initialiser = last == '=';
    }
}

cdecl_view cdecl_view_of(const char *preprocessed, cdecl_dialect dialect, const char *copy,
                         const char *name, bool is_cxx) {
    cdecl_view view = {0};
    cdecl_text text;
    scanner s = {&view,
                 dialect,
                 preprocessed,
                 true,
                 {"<start>", "\"<start>\"", false},
                 1,
                 .out = cdecl_text_open(&text),
                 .copy = copy,
                 .original = name};
    write_declarations(&s, is_cxx);
    end_directives(&s);
    fputc('\n', s.out);
    view.text = cdecl_text_close(&text);
    return view;
}

void cdecl_view_free(cdecl_view *view) {
    free(view->text);
    free(view->inclusions);
    cdecl_table_clear(&view->macros);
    cdecl_table_clear(&view->kept);
    *view = (cdecl_view){0};
}
