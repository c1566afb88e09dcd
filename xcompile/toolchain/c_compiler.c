// Finds out what a C or C++ compiler is, and how it must be asked to compile. The least that it
// must take is `-c x.c -o x.o`, or -S.
#include "xcompile/base/program.h"
#include "xcompile/toolchain/compile.h"
#include "xcompile/toolchain/languages.h"

#include <stdlib.h>
#include <string.h>

// ---- Families

// There is no C library. All else is left as users have it: position-independent code, a stack
// protector and unwind tables each change how a frame is built, and so have faults of their own.
#define FREESTANDING "-ffreestanding", "-w"

// Before C++17 a compiler may copy an argument or a result that was made in its place. clang
// takes it for an error if va_arg reads a class that is trivially copied but no POD.
const char *const cxx_flags[] = {"-std=gnu++17", "-fno-exceptions", "-fno-rtti",
                                 "-Wno-non-pod-varargs", NULL};

typedef struct {
    const char *const *flags, *const *rewrite;
} target_needs;

static target_needs clang_needs(const platform *platform) {
    return (target_needs){platform->clang_flags, platform->clang_rewrite};
}

static target_needs gcc_needs(const platform *platform) {
    return (target_needs){platform->gcc_flags, platform->gcc_rewrite};
}

typedef struct {
    const char *name;
    const char *version_macros[4]; // the first one identifies the family
    target_needs (*needs)(const platform *platform);
    const char *const *flags;
    bool has_all_targets;
    const char *library; // its own, whose path it prints on the line after this one
} family;

// In the order of testing, since others define __GNUC__ too. The last row matches any compiler.
static const family families[] = {
    {
        .name = "clang",
        .version_macros = {"__clang_major__", "__clang_minor__", "__clang_patchlevel__"},
        .has_all_targets = true,
        .needs = clang_needs,
        .flags = (const char *const[]){FREESTANDING, "-fno-caret-diagnostics", "-ferror-limit=0",
                                       "-fno-crash-diagnostics", NULL},
    },
    {.name = "tcc", .version_macros = {"__TINYC__"}, .library = "libtcc1:\n"},
    {
        .name = "gcc",
        .version_macros = {"__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__"},
        .needs = gcc_needs,
        // Not -Wno-psabi: on ppc64le, that changes where g++ passes a struct.
        .flags = (const char *const[]){FREESTANDING, "-fno-diagnostics-show-caret",
                                       "-fmax-errors=0", NULL},
    },
    {.name = "cc"},
};

static const family *family_of(const char *macros) {
    const family *row = families;
    while (row->version_macros[0] && !after_definition(macros, row->version_macros[0]))
        row++;
    return row;
}

static char *version_of(const family *family, const char *macros) {
    text_buffer text;
    FILE *out = text_open(&text);
    size_t parts = 0;
    for (const char *const *name = family->version_macros; *name; name++) {
        const char *value = after_definition(macros, *name);
        long number = value ? strtol(value, NULL, 10) : 0;
        if (value && !family->version_macros[1]) // one macro holds it all: 927 is 0.9.27
            fprintf(out, "%ld.%ld.%ld", number / 10000, number / 100 % 100, number % 100);
        else if (value)
            fprintf(out, "%s%ld", parts ? "." : "", number);
        parts += value != NULL;
    }
    if (parts == 0)
        fputs("unknown", out);
    return text_close(&text);
}

// Sets `macros` to what `base`, as it stands, predefines.
static bool read_macros(toolchain *toolchain, problem *problem) {
    char *macros = toolchain_ask(
        toolchain, toolchain->is_cxx ? WORDS("-xc++", "-dM", "-E", "-") : WORDS("-dM", "-E", "-"),
        problem);
    if (macros) {
        free(toolchain->macros);
        toolchain->macros = macros;
    }
    return macros != NULL;
}

static void read_any_macros(toolchain *toolchain) {
    problem untold = {0};
    read_macros(toolchain, &untold);
    problem_clear(&untold);
}

static bool check_target(toolchain *toolchain, const platform *platform, problem *problem) {
    const char *const *macro = platform->macros;
    while (*macro && toolchain_defines(toolchain, *macro))
        macro++;
    toolchain->lacks_target = *macro != NULL;
    return !*macro || fail(problem, EXIT_BAD_INPUT,
                           "the compiler '%s' does not compile for %s: it lacks '#define %s'",
                           toolchain->label, platform->name, *macro);
}

static void add_own_library(toolchain *toolchain, const char *heading) {
    problem untold = {0};
    char *folders = toolchain_ask(toolchain, WORDS("-print-search-dirs"), &untold);
    char *path = folders ? strstr(folders, heading) : NULL;
    if (path) {
        path += strlen(heading);
        path[strcspn(path, "\n")] = '\0';
        command_add(&toolchain->libraries, path + strspn(path, " "));
    }
    problem_clear(&untold);
    free(folders);
}

// ---- Ways to get an object

typedef bool assembler_finder(const platform *platform, command *found, problem *problem);

// Neither assembler reads all that the other's compiler writes.
static const struct {
    const char *mode;
    assembler_finder *find_assembler;
} ways[] = {
    {"-c", NULL},     {"-S", find_gcc},           {"-S", find_runtime_clang},
    {"-c", find_gcc}, {"-c", find_runtime_clang},
};

enum { WAY_COUNT = sizeof ways / sizeof *ways };

static bool try_way(toolchain *toolchain, const platform *platform, size_t attempt, bool *is_object,
                    problem *problem) {
    assembler_finder *find_assembler = ways[attempt % WAY_COUNT].find_assembler;
    toolchain->takes_levels = attempt < WAY_COUNT;
    toolchain->mode = ways[attempt % WAY_COUNT].mode;
    command_free(&toolchain->assembler);
    tryout result = {.text = "int trial(int a) { return a; }\n"};
    bool works = (!find_assembler || find_assembler(platform, &toolchain->assembler, problem)) &&
                 toolchain_try(toolchain, &result, problem);
    *is_object = works && result.is_object;
    free(result.diagnostics);
    return works;
}

// If it writes something that is neither object nor assembly, the linker will say what is wrong.
static bool find_way(toolchain *toolchain, const platform *platform, problem *problem) {
    struct problem first = {0};
    size_t fallback = 0;
    bool is_object = false, compiles = false;
    for (size_t attempt = 0; attempt < (size_t)2 * WAY_COUNT && !is_object; attempt++) {
        bool works = try_way(toolchain, platform, attempt, &is_object, &first);
        fallback = works && !compiles ? attempt : fallback;
        compiles |= works;
    }
    if (!compiles)
        problem_pass_on(problem, &first);
    problem_clear(&first);
    return is_object || (compiles && try_way(toolchain, platform, fallback, &is_object, problem));
}

// ---- Opening

// -ffreestanding also turns off clang's unwind tables, so its driver is asked what they would be.
static void keep_unwind_tables(toolchain *toolchain) {
    command ask = {0};
    command_append(&ask, &toolchain->base);
    COMMAND_ADD(&ask, "-###", "-fsyntax-only", "-xc", "-");
    process_result told = toolchain_run(toolchain, &ask, NULL, 0);
    if (strstr(told.errors, "-funwind-tables=2"))
        command_add(&toolchain->base, "-fasynchronous-unwind-tables");
    else if (strstr(told.errors, "-funwind-tables=1"))
        command_add(&toolchain->base, "-funwind-tables");
    process_result_free(&told);
    command_free(&ask);
}

// A script may tell gcc's macros, and yet take little else.
static bool open_as_gnu(toolchain *toolchain, const platform *platform, const family *family,
                        const command *user_flags, problem *problem) {
    target_needs needs = family->needs(platform);
    command_add_all(&toolchain->base, needs.flags);
    if (family->has_all_targets)
        keep_unwind_tables(toolchain);
    command_add_all(&toolchain->base, family->flags);
    command_add_all(&toolchain->base, toolchain->is_cxx ? cxx_flags : NULL);
    command_append(&toolchain->base, user_flags);
    toolchain->takes_levels = true;
    toolchain->mode = needs.rewrite ? "-S" : "-c";
    toolchain->rewrite = needs.rewrite;
    if (!read_macros(toolchain, problem))
        return false;
    if (needs.rewrite)
        return find_runtime_clang(platform, &toolchain->assembler, problem);
    return !program_is_script(toolchain->base.words[0]) || find_way(toolchain, platform, problem);
}

static bool open_as_other(toolchain *toolchain, const platform *platform, const family *family,
                          const command *user_flags, problem *problem) {
    if (family->library)
        add_own_library(toolchain, family->library);
    command_append(&toolchain->base, user_flags);
    if (user_flags->count)
        read_any_macros(toolchain);
    toolchain->rewrite = NULL;
    return find_way(toolchain, platform, problem);
}

bool names_cxx_compiler(const char *label) {
    command words = {0};
    problem ignored = {0};
    bool names = false;
    command_split(&words, without_name(label), &ignored);
    for (size_t i = 0; i < words.count && words.words[i][0] != '-'; i++)
        names |= strstr(basename(words.words[i]), "++") != NULL;
    command_free(&words);
    problem_clear(&ignored);
    return names;
}

// The bare program's macros tell its family, and so which flags it needs.
bool open_c_compiler(toolchain *toolchain, const platform *platform, const command *user_flags,
                     problem *problem) {
    toolchain->macros = copy_text("");
    toolchain->is_cxx = names_cxx_compiler(toolchain->cc);
    read_any_macros(toolchain);
    const family *family = family_of(toolchain->macros);
    toolchain->family = family->name;
    toolchain->version = version_of(family, toolchain->macros);
    size_t bare = toolchain->base.count;
    struct problem rejection = {0};
    toolchain->is_gnu =
        family->needs && open_as_gnu(toolchain, platform, family, user_flags, &rejection);
    if (!toolchain->is_gnu)
        command_truncate(&toolchain->base, bare);
    if (toolchain->is_cxx && !family->needs)
        fail(&rejection, EXIT_BAD_INPUT, "the C++ compiler '%s' is neither g++ nor clang++",
             toolchain->label);
    bool opened =
        toolchain->is_gnu ||
        (!toolchain->is_cxx && open_as_other(toolchain, platform, family, user_flags, &rejection));
    // A gcc for another machine rejects the target's flags, which the user never wrote.
    bool tells_target = family->version_macros[0] && (opened || !family->has_all_targets);
    if ((!tells_target || check_target(toolchain, platform, problem)) && !opened)
        problem_pass_on(problem, &rejection);
    problem_clear(&rejection);
    return !problem->status;
}
