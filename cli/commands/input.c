#include "cli/commands/input.h"

#include "cli/header/measure.h"
#include "cli/header/overloads.h"
#include "cli/header/preprocess.h"
#include "xcompile/base/file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#define TEXT_NAME "<text>"

static bool load_operand(case_list *forms, const char *operand, bool text_allowed,
                         problem *problem) {
    if (!text_allowed || !strpbrk(operand, "(;") || access(operand, F_OK) == 0)
        return case_read_forms(forms, operand, problem);
    // A prototype that is typed without its semicolon is plain enough.
    return case_parse_forms(forms, TEXT_NAME, format_text("%s\n;", operand), problem);
}

// Of one file's forms, those that name the target are read; or all, if none does.
static bool is_for_target(const case_list *forms, size_t index, const abi_target *target) {
    const case_file *own = &forms->items[index];
    if (!own->form || case_names_target(own, target))
        return true;
    for (size_t i = index + 1 - own->form, form = 1;
         i < forms->count && forms->items[i].form == form; i++, form++)
        if (case_names_target(&forms->items[i], target))
            return false;
    return true;
}

static bool needs_strict(const options *options) {
    for (size_t i = 0; i < options->headers.count; i++)
        for (size_t t = 0; options->headers.items[i].strict && t < options->targets.count; t++)
            if (is_for_target(&options->headers, i, options->targets.items[t]))
                return true;
    return false;
}

bool settle_targets(options *options, bool text_allowed, problem *problem) {
    if (options->operands.count == 0)
        return fail(problem, EXIT_BAD_INPUT, "no header%s is given%s; try --help",
                    text_allowed ? " or C text" : "",
                    options->reader_flags.count ? " (put it before any `--`)" : "");
    for (size_t i = 0; i < options->operands.count; i++)
        if (!load_operand(&options->headers, options->operands.words[i], text_allowed, problem))
            return false;
    for (size_t i = 0; i < options->headers.count && !options->targets.count; i++)
        if (options->headers.items[i].target)
            PUSH(options->targets, options->headers.items[i].target);
    struct utsname host;
    if (text_allowed && !options->targets.count && uname(&host) == 0 &&
        abi_target_find(host.machine))
        PUSH(options->targets, abi_target_find(host.machine));
    if (!require_target(options, problem))
        return false;
    options->strict |= needs_strict(options);
    return true;
}

// ---- Without a toolchain

static cdecl_header read_plainly(abi_types *types, input_header *header) {
    const header_request *request = &header->request;
    char *text = case_source(request->file);
    cdecl_source source = {request->file->location, text, words_of(&request->flags), request->globs,
                           .reaches = request->reaches};
    cdecl_header read;
    problem_clear(&header->trouble);
    read_prototypes(types, source, &read, &header->trouble);
    free(text);
    return read;
}

static bool uses_any(const cdecl_header *header, feature_set features) {
    for (size_t i = 0; i < header->count; i++)
        if (!header->prototypes[i].skipped &&
            abi_signature_features(&header->prototypes[i].signature) & features)
            return true;
    return false;
}

// Text is typed without its includes, but may have its own typedefs for their names.
static bool read_header(input *input, input_header *header) {
    cdecl_header read = read_plainly(input->types, header);
    if (read.error && read.end == CDECL_FINISHED &&
        strcmp(header->request.file->path, TEXT_NAME) == 0) {
        COMMAND_ADD(&header->request.flags, "-include", "stddef.h", "-include", "stdint.h",
                    "-include", "stdbool.h");
        read = read_plainly(input->types, header);
    }
    header->plain = (reading){.file = header->request.file, .extensions = read.extensions};
    adopt_header(&header->plain, read);
    header->request.has_scalable = uses_any(&read, FEATURE(SCALABLE));
    input->is_unreadable = read.end != CDECL_FINISHED;
    return !read.error;
}

bool read_input(input *input, const options *options, const abi_target *target, bool reaches,
                problem *problem) {
    *input = (struct input){.types = new_types(target, options->strict)};
    for (size_t i = 0; i < options->headers.count; i++) {
        if (!is_for_target(&options->headers, i, target))
            continue;
        PUSH(input->headers,
             (input_header){.request = {&options->headers.items[i],
                                        .globs = words_of(&options->globs), reaches}});
        input_header *header = &input->headers.items[input->headers.count - 1];
        command_append(&header->request.flags, &options->reader_flags);
        if (!read_header(input, header) && (input->is_unreadable || !options->toolchains.count))
            return problem_pass_on(problem, &header->trouble);
    }
    return true;
}

bool require_plain_reading(const input *input, problem *problem) {
    for (size_t i = 0; i < input->headers.count; i++)
        if (!problem_pass_on(problem, &input->headers.items[i].trouble))
            return false;
    return true;
}

bool require_prototypes(const options *options, size_t count, problem *problem) {
    return count || fail(problem, EXIT_COULD_NOT_CHECK, "%s%s: no function is declared%s",
                         options->headers.items[0].path,
                         options->operands.count > 1 ? " and the others" : "",
                         options->globs.count ? " that --function matches" : "");
}

// ---- With toolchains

// A compiler of C has no view of a header of C++, so flags that would change one are refused.
static bool has_own_view(const case_file *file, const toolchain *toolchain, problem *problem) {
    if (toolchain->language != LANGUAGE_C || toolchain->is_cxx || !is_cxx_header(file))
        return toolchain->language == LANGUAGE_C;
    if (has_preprocessor_flags(toolchain))
        fail(problem, EXIT_BAD_INPUT,
             "%s is C++, which '%s' cannot preprocess: name a compiler of C++, or give those "
             "flags after `--`",
             file->path, toolchain->label);
    return false;
}

// One that cannot be asked, or has no C, is taken to see what libclang does. So is one that fails
// and `lacks` a type of some prototype, such as one of <riscv_vector.h>: that is a gap anyway.
static bool read_as(input *input, const input_header *header, reading *made,
                    const toolchain *toolchain, feature_set lacks, const char *scratch,
                    problem *problem) {
    *made = (reading){toolchain, header->request.file,
                      .extensions = extensions_of(abi_types_target(input->types), toolchain)};
    struct problem met = {0};
    if (has_own_view(made->file, toolchain, &met))
        read_as_seen(made, input->types, &header->request, scratch, &met);
    if (met.status == EXIT_BAD_INPUT && !made->view.text && uses_any(&header->plain.header, lacks))
        problem_clear(&met);
    bool is_read = problem_pass_on(problem, &met);
    problem_clear(&met);
    if (!is_read)
        return false;
    if (!made->view.text)
        adopt_header(made, header->plain.header);
    return made->view.text || problem_pass_on(problem, &header->trouble);
}

bool read_with_toolchain(input *input, const toolchain *toolchain, problem *problem) {
    char *scratch = folder_make_temporary(problem);
    for (size_t i = 0; !problem->status && i < input->headers.count; i++) {
        input_header *header = &input->headers.items[i];
        reading made;
        read_as(input, header, &made, toolchain, 0, scratch, problem);
        made.extensions |= header->plain.extensions;
        made.toolchain = NULL; // which may be closed now
        reading_free(&header->plain);
        header->plain = made;
    }
    if (scratch)
        folder_remove(scratch);
    free(scratch);
    return !problem->status;
}

// A toolchain that lacks a type of some prototype has its gap in the ledger already.
static void measure_readings(input *input, input_header *header, const harness *harness) {
    const platform *platform = platform_find(abi_target_name(abi_types_target(input->types)));
    const char *const *flags = header->request.has_scalable ? platform->vector_flags : NULL;
    size_t views = 0;
    for (size_t t = 0; t < MAX_TOOLCHAINS; t++)
        views += header->readings[t].view.text != NULL;
    for (size_t t = 0; views > 1 && t < MAX_TOOLCHAINS; t++) {
        reading *each = &header->readings[t];
        char *why =
            each->view.text ? measure(each, input->types, flags, harness_scratch(harness)) : NULL;
        if (why && !uses_any(&each->header, harness_lacks(harness, t))) {
            char *reason = format_text("%s %s", each->toolchain->label, why);
            PUSH(input->to_check.skipped,
                 (cdecl_prototype){.signature.name = "(layouts)",
                                   .file = header->request.file->path,
                                   .skipped = abi_types_strdup(input->types, reason)});
            free(reason);
        }
        free(why);
    }
}

// A binding is written for the library as the first C toolchain builds it.
static bool read_one(input *input, input_header *header, harness *harness, problem *problem) {
    const reading *binding = NULL;
    for (size_t t = 0; t < harness_toolchain_count(harness); t++) {
        const toolchain *toolchain = harness_toolchain(harness, t);
        if (toolchain->language != LANGUAGE_C)
            continue;
        if (!read_as(input, header, &header->readings[t], toolchain, harness_lacks(harness, t),
                     harness_scratch(harness), problem))
            return false;
        for (size_t earlier = 0; earlier < t && is_cxx_header(header->request.file); earlier++)
            if (header->readings[earlier].toolchain)
                match_overloads(input->types, &header->readings[earlier], &header->readings[t]);
        binding = binding ? binding : &header->readings[t];
    }
    if (!binding && !problem_pass_on(problem, &header->trouble))
        return false;
    measure_readings(input, header, harness);
    add_subjects(&input->to_check, harness, input->types, header->readings,
                 binding ? binding : &header->plain);
    return true;
}

bool read_with_toolchains(input *input, harness *harness, problem *problem) {
    for (size_t i = 0; i < input->headers.count; i++)
        if (!read_one(input, &input->headers.items[i], harness, problem))
            return false;
    for (size_t i = 0; i < input->headers.count && !problem->status; i++)
        find_differences(&input->differences, harness, input->types,
                         input->headers.items[i].readings, problem);
    return !problem->status;
}

void input_free(input *input) {
    for (input_header *each = input->headers.items;
         each && each < input->headers.items + input->headers.count; each++) {
        command_free(&each->request.flags);
        problem_clear(&each->trouble);
        reading_free(&each->plain);
        for (size_t t = 0; t < MAX_TOOLCHAINS; t++)
            reading_free(&each->readings[t]);
    }
    free(input->headers.items);
    subject_list_free(&input->to_check);
    header_differences_free(&input->differences);
    abi_types_free(input->types);
}
