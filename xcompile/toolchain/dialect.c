#include "xcompile/toolchain/dialect.h"

#include "xcompile/toolchain/tryout.h"

#include <stdlib.h>
#include <string.h>

// "union U a = b;" becomes "union U a; a = b;". Only a local can start so.
static void assign_after_declaring(FILE *out, const char *line, size_t length) {
    char *own = format_text("%.*s", (int)length, line), keyword[8], name[64];
    int end = 0, value = 0;
    sscanf(own, " %7[a-z] %*[A-Za-z0-9_] %63[A-Za-z0-9_]%n = %n", keyword, name, &end, &value);
    if (value && own[value] != '{' && (!strcmp(keyword, "struct") || !strcmp(keyword, "union")))
        fprintf(out, "%.*s; %s%s", end, own, name, own + end);
    else
        fputs(own, out);
    free(own);
}

// A stand-in goes at the top of each file that has the word. For a directive, it takes the place of
// each line that starts so. It may use what a later row stands in for.
static const struct {
    const char *name; // NULL for what goes unmentioned: an extension, or a feature of its own
    const char *word, *sample, *stand_in;
    void (*rewrite)(FILE *out, const char *line, size_t length); // each line, for no stand-in
} rows[] = {
    // This is DIALECT_NO_RECORD_VARARGS, for which nothing can stand in.
    {"va_arg of a struct",
     .sample =
         "#include <stdarg.h>\nstruct passed { int m; };\nint rest(int a, ...) { va_list v; "
         "va_start(v, a); struct passed p = va_arg(v, struct passed); va_end(v); return p.m; }\n"},
    // A macro from above the directive may be given a line below zero.
    {"#line", .word = "#line",
     "#define ABOVE(a) (a + 1)\n\n\n\n#line 1 \"sample\"\nint line(int a) { return ABOVE(a); }\n",
     ""},
    {"<stddef.h>", .word = "#include <stddef.h>",
     "#include <stddef.h>\nstruct header { int m; };\nunsigned at = offsetof(struct header, m);\n",
     "#define offsetof(type, member) __builtin_offsetof(type, member)\n"},
    {NULL, .word = "__builtin_offsetof",
     "struct builtin { int m; };\nunsigned offset = __builtin_offsetof(struct builtin, m);\n",
     "#define __builtin_offsetof(type, member) ((unsigned long)&((type *)0)->member)\n"},
    {NULL, .word = "__SIZE_TYPE__", "int sized(void) { return (__SIZE_TYPE__)1; }\n",
     "#define __SIZE_TYPE__ unsigned long\n"},
    {NULL, .word = "__typeof__", "typedef __typeof__(int) same;\n", "#define __typeof__ typeof\n"},
    {"volatile", .word = "volatile",
     "void store(volatile int *p) { volatile int v = *p; *p = v; }\n", "#define volatile\n"},
    {"register", .word = "register", "int kept(int a) { register int v = a; return v; }\n",
     "#define register\n"},
    {"_Alignas", .word = "_Alignas", "_Alignas(16) char aligned;\n",
     "#define _Alignas(n) __attribute__((aligned(n)))\n"},
    {"initialising a record by a copy",
     .sample =
         "union one { int m[2]; };\nstruct open { int m, n[]; };\n"
         "void copy(union one *p, struct open *q) { union one u = *p; struct open s = *q; }\n",
     .rewrite = assign_after_declaring},
    // These are for the locals that fill the registers. With no float or double of its own, a
    // compiler is given no signature that has one.
    {NULL, .word = "float", "float narrow(float a) { return a; }\n", "#define float int\n"},
    {NULL, .word = "double", "double wide(double a) { return a; }\n", "#define double long long\n"},
};

enum { ROW_COUNT = sizeof rows / sizeof *rows };

// A crash is no refusal: it is a fault for the checks to find.
static bool refuses(const toolchain *toolchain, unsigned tried) {
    text_buffer text;
    FILE *out = text_open(&text);
    for (; tried; tried &= tried - 1)
        fputs(rows[__builtin_ctz(tried)].sample, out);
    tryout sample = {.text = text_close(&text)};
    problem ignored = {0};
    toolchain_try(toolchain, &sample, &ignored);
    problem_clear(&ignored);
    free(sample.diagnostics);
    free(text.bytes);
    return sample.status == COMPILE_REJECTED;
}

void learn_dialect(toolchain *toolchain) {
    if (toolchain->language != LANGUAGE_C || toolchain->is_gnu ||
        !refuses(toolchain, (1U << ROW_COUNT) - 1))
        return;
    for (unsigned i = 0; i < ROW_COUNT; i++)
        toolchain->dialect |= refuses(toolchain, 1U << i) ? 1U << i : 0;
}

static void rewrite_lines(FILE *out, const char *text, unsigned row) {
    for (size_t length; *text; text += length) {
        length = strcspn(text, "\n");
        length += text[length] == '\n';
        if (rows[row].rewrite)
            rows[row].rewrite(out, text, length);
        else if (strncmp(text, rows[row].word, strlen(rows[row].word)) == 0)
            fputs(rows[row].stand_in, out);
        else
            fwrite(text, 1, length, out);
    }
}

char *in_dialect(unsigned dialect, char *text) {
    for (unsigned i = 0; i < ROW_COUNT; i++) {
        bool applies = rows[i].rewrite || (rows[i].stand_in && strstr(text, rows[i].word));
        if (!(dialect & 1U << i) || !applies)
            continue;
        text_buffer changed;
        FILE *out = text_open(&changed);
        if (rows[i].rewrite || *rows[i].word == '#')
            rewrite_lines(out, text, i);
        else
            fprintf(out, "%s%s", rows[i].stand_in, text);
        free(text);
        text = text_close(&changed);
    }
    return text;
}

command list_dialect_lacks(unsigned dialect) {
    command names = {0};
    for (unsigned i = 0; i < ROW_COUNT; i++)
        if (dialect & 1U << i && rows[i].name)
            command_add(&names, rows[i].name);
    return names;
}
