#include "cli/reproducer/llvm_tools.h"

#include "cli/reproducer/script.h"
#include "xcompile/base/program.h"
#include "xcompile/toolchain/compile.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

// ---- What the driver would run

// The real program, "-cc1", and its flags. It is empty if the driver does not tell.
static command ask_for_cc1(const recipe *recipe, size_t side, const char *scratch) {
    command ask = compiler_words(recipe, side), words = {0};
    COMMAND_ADD(&ask, "-###", "-S", recipe->program.is_cxx ? "-xc++" : "-xc", "/dev/null");
    process_result result =
        toolchain_run(harness_toolchain(recipe->harness, side), &ask, scratch, 0);
    char *start = strstr(result.errors, "\" \"-cc1\"");
    while (start && start > result.errors && start[-1] != '\n')
        start--;
    problem ignored = {0};
    if (start)
        start[strcspn(start, "\n")] = '\0';
    if (start && !command_split(&words, start, &ignored))
        command_free(&words);
    problem_clear(&ignored);
    process_result_free(&result);
    command_free(&ask);
    return words;
}

static const char *value_of_flag(const command *cc1, const char *flag) {
    for (size_t i = 0; i + 1 < cc1->count; i++)
        if (strcmp(cc1->words[i], flag) == 0)
            return cc1->words[i + 1];
    return NULL;
}

typedef struct {
    const command *own, *other; // their cc1 commands
    const char *flags;          // of the user's
    bool has_same_flags;        // as the other side
} cc1_pair;

// A newer driver spells out features that only follow from the others.
static bool is_needed(const cc1_pair *cc1, const char *word) {
    return !cc1->has_same_flags || is_among(word, (const char *const *)cc1->other->words);
}

static command needed_features(const cc1_pair *cc1) {
    command features = {0};
    for (size_t i = 1; i < cc1->own->count; i++) {
        const char *word = cc1->own->words[i];
        bool is_said = *word == '+' || strcmp(word, "-neon") == 0 || strstr(cc1->flags, word);
        if (strcmp(cc1->own->words[i - 1], "-target-feature") == 0 && is_said &&
            is_needed(cc1, word) && !is_among(word, (const char *const *)features.words))
            command_add(&features, word);
    }
    return features;
}

// ---- Flags

static void add_cc1_flags(command *to, const cc1_pair *cc1) {
    for (const char *const *flag = WORDS("-triple", "-target-abi", "-mfloat-abi"); *flag; flag++)
        if (value_of_flag(cc1->own, *flag))
            COMMAND_ADD(to, *flag, value_of_flag(cc1->own, *flag));
    const char *cpu = value_of_flag(cc1->own, "-target-cpu");
    if (cpu && !strstr(cpu, "generic") && is_needed(cc1, cpu))
        COMMAND_ADD(to, "-target-cpu", cpu);
    command features = needed_features(cc1);
    for (size_t i = 0; i < features.count; i++)
        COMMAND_ADD(to, "-target-feature", features.words[i]);
    command_free(&features);
    bool is_cxx = is_among("c++", (const char *const *)cc1->own->words);
    for (size_t i = 0; i < cc1->own->count; i++) {
        const char *word = cc1->own->words[i];
        if (is_among(word, WORDS("-fno-signed-char", "-fno-rtti")) ||
            strstr(word, "-std=gnu++") == word || strstr(word, "-std=c++") == word ||
            (is_cxx && strcmp(word, "-fms-extensions") == 0) ||
            (strncmp(word, "-f", 2) == 0 && strstr(cc1->flags, word)))
            command_add(to, word);
    }
    command_add(to, "-ffreestanding");
}

static void add_joined(command *to, const char *flag, const char *value) {
    char *joined = value ? format_text("%s=%s", flag, value) : NULL;
    if (joined)
        command_add(to, joined);
    free(joined);
}

static void add_llc_flags(command *to, const cc1_pair *cc1) {
    const char *cpu = value_of_flag(cc1->own, "-target-cpu");
    const char *floats = value_of_flag(cc1->own, "-mfloat-abi");
    add_joined(to, "-mtriple", value_of_flag(cc1->own, "-triple"));
    add_joined(to, "-mcpu", cpu && !strstr(cpu, "generic") && is_needed(cc1, cpu) ? cpu : NULL);
    add_joined(to, "-target-abi", value_of_flag(cc1->own, "-target-abi"));
    add_joined(to, "-float-abi", floats);
    command features = needed_features(cc1);
    char *list = command_text(&features);
    for (char *blank = strchr(list, ' '); blank; blank = strchr(blank, ' '))
        *blank = ',';
    add_joined(to, "-mattr", *list ? list : NULL);
    free(list);
    command_free(&features);
    for (size_t i = 1; i < cc1->own->count; i++)
        if (strcmp(cc1->own->words[i - 1], "-mllvm") == 0 && strstr(cc1->flags, cc1->own->words[i]))
            command_add(to, cc1->own->words[i]);
}

// ---- Tools

// What a RUN line has between the program and the file.
static command flags_of(tool_kind kind, const cc1_pair *cc1, const command *driver, char level) {
    bool is_llc = kind >= TOOL_LLC;
    command flags = {0};
    if (kind == TOOL_DRIVER)
        for (size_t i = 1; i < driver->count; i++)
            command_add(&flags, driver->words[i]);
    else
        (is_llc ? add_llc_flags : add_cc1_flags)(&flags, cc1);
    if (is_llc || level != '0')
        command_add(&flags, (char[]){'-', 'O', is_llc && level == 's' ? '2' : level, '\0'});
    if (!is_llc)
        command_add_all(&flags,
                        kind == TOOL_DRIVER ? WORDS("-S", "-emit-llvm") : WORDS("-emit-llvm"));
    return flags;
}

static void add_llc_beside(command *run, const char *clang) {
    char *copy = copy_text(clang), *llc = format_text("%s/llc", dirname(copy));
    if (program_exists(llc))
        command_add(run, llc);
    free(llc);
    free(copy);
}

// lit's %clang_cc1 names the folder of clang's own headers.
static command command_of(tool_kind kind, const command *cc1, const command *driver,
                          const command *flags, char level) {
    command run = {0};
    if (kind == TOOL_CLANG_AS_LLC) {
        command_append(&run, driver);
        COMMAND_ADD(&run, "-Xclang", "-disable-llvm-passes", ((char[]){'-', 'O', level, '\0'}),
                    "-S");
    } else if (kind == TOOL_LLC) {
        add_llc_beside(&run, cc1->words[0]);
    } else if (kind == TOOL_CC1) {
        const char *resources = value_of_flag(cc1, "-resource-dir");
        char *headers = format_text("%s/include", resources ? resources : ".");
        COMMAND_ADD(&run, cc1->words[0], "-cc1", "-internal-isystem", headers, "-nostdsysteminc");
        free(headers);
    } else {
        command_add(&run, driver->words[0]);
    }
    if (run.count && kind != TOOL_CLANG_AS_LLC)
        command_append(&run, flags);
    if (run.count)
        COMMAND_ADD(&run, "-o", "-");
    return run;
}

llvm_tool find_llvm_tool(const recipe *recipe, tool_kind kind, size_t checked, char level,
                         const char *scratch) {
    static const char *const programs[] = {"%clang_cc1", "%clang", "llc", "llc"};
    command cc1[] = {ask_for_cc1(recipe, BEFORE, scratch), ask_for_cc1(recipe, AFTER, scratch)};
    llvm_tool tool = {0};
    for (size_t side = BEFORE; side <= AFTER && cc1[BEFORE].count && cc1[AFTER].count; side++) {
        const char *own = harness_toolchain(recipe->harness, side)->flags;
        cc1_pair pair = {&cc1[side], &cc1[!side], own,
                         strcmp(own, harness_toolchain(recipe->harness, !side)->flags) == 0};
        command driver = compiler_words(recipe, side),
                flags = flags_of(kind, &pair, &driver, level);
        tool.run[side] = command_of(kind, &cc1[side], &driver, &flags, level);
        char *text = command_text(&flags);
        if (side == checked)
            tool.written = format_text("%s %s %s", programs[kind], text,
                                       kind >= TOOL_LLC ? "< %s" : "-o - %s");
        free(text);
        command_free(&flags);
        command_free(&driver);
    }
    command_free(&cc1[BEFORE]);
    command_free(&cc1[AFTER]);
    return tool;
}

void llvm_tool_free(llvm_tool *tool) {
    command_free(&tool->run[BEFORE]);
    command_free(&tool->run[AFTER]);
    free(tool->written);
}
