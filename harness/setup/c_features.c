#include "harness/setup/c_features.h"

#include "cdecl/print.h"
#include "xcompile/base/cache.h"
#include "xcompile/toolchain/tryout.h"

#include <stdlib.h>
#include <string.h>

// ---- Samples

#define SAMPLE_MARK "sample_"

// Only gcc and clang are relied on to name every sample that they refuse.
static void mark_sample(FILE *out, const toolchain *toolchain, int number) {
    if (toolchain->is_gnu)
        fprintf(out, "#line 1 \"" SAMPLE_MARK "%d\"\n", number);
}

// Each sample has its own T and V.
static void start_sample(FILE *out, int number) {
    fprintf(out, "#define T T%d\n#define V V%d\n", number, number);
}

static void end_sample(FILE *out, int number) {
    fprintf(out, "\nT f%d(T a) { return a; }\n#undef T\n#undef V\n", number);
}

// In gcc and clang, a false claim is a fault for the checks to find. What a toolchain rejects
// beyond the samples is found signature by signature.
static void write_feature_sample(FILE *out, const toolchain *toolchain, int each) {
    const feature_info *row = &abi_features[each];
    if (!row->sample && !row->kind)
        return;
    mark_sample(out, toolchain, each);
    start_sample(out, each);
    if (row->sample)
        fputs(row->sample, out);
    else
        fprintf(out, "typedef %s T;", abi_kinds[row->kind].spelling);
    if (row->claim && !toolchain->is_gnu)
        fprintf(out, "\ntypedef char claim%d[%s ? 1 : -1];", each, row->claim);
    end_sample(out, each);
}

static void write_construct_sample(FILE *out, const toolchain *toolchain, int construct) {
    mark_sample(out, toolchain, construct);
    start_sample(out, construct);
    write_construct(out, construct);
    end_sample(out, construct);
}

// A convention that a compiler ignores leaves the function's type as it was.
static void write_convention_sample(FILE *out, const toolchain *toolchain, int convention) {
    mark_sample(out, toolchain, convention);
    fprintf(out,
            "typedef char convention%d[%s("
            "void (__attribute__((%s)) *)(int), void (*)(int)) ? -1 : 1];\n",
            convention, toolchain->is_cxx ? "__is_same" : "__builtin_types_compatible_p",
            abi_conventions[convention].name);
}

// ---- Trying them

typedef struct {
    const harness *harness;
    const toolchain *toolchain;
    void (*write_sample)(FILE *out, const toolchain *toolchain, int number);
    bool is_unsure; // some sample could not be tried, so the answer must not be kept
} survey;

// A set of features, of conventions or of constructs.
typedef uint64_t sample_set;

static sample_set named_in(const char *diagnostics) {
    sample_set named = 0;
    for (const char *at = diagnostics; at && (at = strstr(at, SAMPLE_MARK));) {
        at += strlen(SAMPLE_MARK);
        named |= (sample_set)1 << strtoul(at, NULL, 10) % 64;
    }
    return named;
}

static char *sample_text(const survey *survey, sample_set tried) {
    text_buffer text;
    FILE *out = text_open(&text);
    fprintf(out, "%stypedef int not_empty;\n", cdecl_float128_preamble);
    fputs(survey->toolchain->is_cxx ? "#define _Bool bool\n" : "", out);
    for (; tried; tried &= tried - 1)
        survey->write_sample(out, survey->toolchain, __builtin_ctzll(tried));
    return text_close(&text);
}

static void try_sample(survey *survey, tryout *sample) {
    problem met = {0};
    toolchain_try(survey->toolchain, sample, &met);
    problem_clear(&met);
    survey->is_unsure |= sample->status == COMPILE_ABORTED;
}

static sample_set upper_half(sample_set tried) {
    for (int lower = __builtin_popcountll(tried) / 2; lower; lower--)
        tried &= tried - 1;
    return tried;
}

// They are tried together, and then by halves unless the errors say which. A crash is no refusal:
// it is a fault for the checks to find.
static sample_set find_lacking(survey *survey, sample_set tried) {
    char *text = sample_text(survey, tried);
    tryout sample = {.text = text};
    try_sample(survey, &sample);
    bool is_refused = sample.status == COMPILE_REJECTED;
    sample_set named =
        is_refused && survey->toolchain->is_gnu ? named_in(sample.diagnostics) & tried : 0;
    sample_set upper = upper_half(tried);
    free(sample.diagnostics);
    free(text);
    if (sample.status == COMPILE_DONE || upper == tried)
        return is_refused ? tried : 0;
    if (named)
        return named | find_lacking(survey, tried & ~named);
    return find_lacking(survey, tried & ~upper) | find_lacking(survey, upper);
}

static bool compiles(survey *survey, tryout sample) {
    try_sample(survey, &sample);
    free(sample.diagnostics);
    return sample.status == COMPILE_DONE;
}

// These two cannot share a compile with the others.
#define TRIED_APART (FEATURE_BIT(FEATURE_IR) | FEATURE_BIT(FEATURE_SCALABLE))

static feature_set find_lacking_apart(survey *survey, feature_set features) {
    const harness *harness = survey->harness;
    const toolchain *toolchain = survey->toolchain;
    const scalable_model *scalable = harness->options.target->scalable;
    tryout ir = {"define void @f(ptr %p) {\nret void\n}\n", .is_ir = true};
    tryout vectors = {scalable && scalable->kind == ABI_SVE_VECTOR
                          ? "__SVInt8_t f(__SVInt8_t a) { return a; }\n"
                          : "__rvv_int8m1x2_t f(__rvv_int8m1x2_t a) { return a; }\n",
                      .flags = harness->platform->vector_flags};
    if (features & FEATURE_BIT(FEATURE_IR) && toolchain_is_clang(toolchain) && compiles(survey, ir))
        features &= ~FEATURE_BIT(FEATURE_IR);
    if (scalable && toolchain->is_gnu && compiles(survey, vectors))
        features &= ~FEATURE_BIT(FEATURE_SCALABLE);
    return features & TRIED_APART;
}

static lacking_set find_all_lacking(survey *survey, feature_set features) {
    convention_set wanted = 0;
    for (abi_convention each = 1; (int)each < CONVENTION_COUNT; each++)
        if (abi_has_convention(survey->harness->options.target, each) && is_attribute(each))
            wanted |= CONVENTION_BIT(each);
    survey->write_sample = write_feature_sample;
    lacking_set found = {.features =
                             find_lacking(survey, features) | find_lacking_apart(survey, features)};
    survey->write_sample = write_convention_sample;
    found.conventions = wanted ? find_lacking(survey, wanted) : 0;
    feature_set families = 0, had = TRIED_APART;
    for (abi_convention each = 1; (int)each < CONVENTION_COUNT; each++) {
        families |= is_attribute(each) ? abi_conventions[each].features : 0;
        if (wanted & ~found.conventions & CONVENTION_BIT(each))
            had |= abi_conventions[each].features;
    }
    found.features |= features & families & ~had;
    // What gcc or clang refuses of a feature that it has is news.
    survey->write_sample = write_construct_sample;
    if (!survey->toolchain->is_gnu)
        found.constructs = find_lacking(survey, constructs_within(features & ~found.features));
    return found;
}

// The macros hold a compiler's version and revision, which its driver's file may not show.
static char *key_of(const harness *harness, const toolchain *toolchain) {
    char *input = format_text("features %s %s", harness->platform->name, toolchain->macros);
    char *key = cache_key(&toolchain->base, input);
    free(input);
    return key;
}

lacking_set c_compiler_lacks(const harness *harness, const toolchain *toolchain,
                             feature_set wanted) {
    char *key = key_of(harness, toolchain);
    size_t size = 0;
    char *cached = cache_fetch(key, &size);
    lacking_set lacks;
    if (cached && size == sizeof lacks) {
        memcpy(&lacks, cached, size);
    } else {
        survey survey = {.harness = harness, .toolchain = toolchain};
        lacks = find_all_lacking(&survey, wanted);
        if (!survey.is_unsure)
            cache_store(key, &lacks, sizeof lacks);
    }
    free(cached);
    free(key);
    return lacks;
}
