#include "cli/header/program.h"

#include "cdecl/print.h"
#include "fuzz/signature/builder.h"
#include "fuzz/signature/type_edit.h"
#include "fuzz/triage/finding.h"
#include "harness/emit/c/cxx.h"
#include "harness/plan/leaves.h"

#include <stdlib.h>

enum { MOST_SCALARS = 64, MOST_LANES = 16 };

typedef struct {
    FILE *out;
    cdecl_printer *printer;
    bool has_libc;
    const abi_type *differing; // or NULL
    bool is_pointed_at;        // that is behind the one argument
    abi_signature signature;

    // The value that is being set or checked.
    const char *name, *prefix;
    bool is_checking;
    uint32_t scalars;
} writing;

// ---- Values. A scalar's value goes by its name, and is exact in any type.

static bool is_whole(const abi_type *type) {
    return is_spelt(type) || without_typedefs(type)->kind == ABI_ATOMIC ||
           bare(type)->kind == ABI_COMPLEX;
}

static void write_constant(const writing *w, const leaf *leaf) {
    const abi_type *type = bare(leaf->type);
    unsigned value = 1 + hash_text(hash_text(FIRST_HASH, w->name), leaf->path) % 100;
    if (leaf->width || type->kind == ABI_BOOL) {
        fprintf(w->out, "%d", leaf->width == 1 && facts_of(type)->is_signed ? -1 : 1);
    } else if (type->kind == ABI_VECTOR) {
        fprintf(w->out, "((%s){", cdecl_define(w->printer, type));
        for (uint32_t lane = 0; lane < min_u32(type->count, MOST_LANES); lane++)
            fprintf(w->out, "%s%u", lane ? ", " : "", value + lane);
        fputs("})", w->out);
    } else {
        fprintf(w->out, type->kind == ABI_POINTER ? "(void *)%u" : "%u", value);
    }
}

// Without a C library, comparing reals may need a function that is not there.
static void write_scalar(void *context, const leaf *leaf) {
    writing *w = context;
    const abi_type *type = bare(leaf->type);
    if (is_spelt(leaf->type) || without_typedefs(leaf->type)->kind == ABI_ATOMIC ||
        is_scalable(type) || (type->kind == ABI_COMPLEX && !w->has_libc) ||
        w->scalars++ >= MOST_SCALARS)
        return;
    bool as_real = is_real(type) && !w->has_libc,
         as_bytes = w->is_checking && (as_real || type->kind == ABI_VECTOR);
    if (as_bytes)
        fprintf(w->out, "    CHECK(!memcmp(&%s%s%s, &", w->prefix, w->name, leaf->path);
    else
        fprintf(w->out, w->is_checking ? "    CHECK(%s%s%s == " : "    %s%s%s = ", w->prefix,
                w->name, leaf->path);
    if (as_bytes && as_real)
        fprintf(w->out, "(%s){", cdecl_define(w->printer, type));
    write_constant(w, leaf);
    if (as_bytes)
        fprintf(w->out, "%s, %u)", as_real ? "}" : "", leaf->size);
    fputs(w->is_checking ? ");\n" : ";\n", w->out);
}

static void write_value(writing *w, const char *prefix, const char *name, const abi_type *type,
                        bool is_checking) {
    w->prefix = prefix;
    w->name = name;
    w->is_checking = is_checking;
    w->scalars = 0;
    visit_parts(type, 0, &(leaf_visitor){write_scalar, w, true, true}, is_whole);
}

// ---- The two files

// The printer ends it with a semicolon.
static void start_definition(const writing *w) {
    cdecl_print_prototype(w->printer, &w->signature, "f");
    fseek(w->out, -(long)strlen(";\n"), SEEK_CUR);
    fputs(" {\n", w->out);
}

static void write_callee(writing *w) {
    const abi_signature *signature = &w->signature;
    if (w->differing)
        fprintf(
            w->out,
            "extern const unsigned size_in_callee, alignment_in_callee;\n"
            "const unsigned size_in_callee = sizeof(%s), alignment_in_callee = __alignof__(%s);\n",
            cdecl_define(w->printer, w->differing), cdecl_define(w->printer, w->differing));
    if (signature->result->kind != ABI_VOID)
        fprintf(w->out, "static %s sent_result;\n", cdecl_define(w->printer, signature->result));
    fputc('\n', w->out);
    start_definition(w);
    if (w->is_pointed_at) {
        fprintf(w->out, "    %s data = *(%s *)arg0;\n", cdecl_define(w->printer, w->differing),
                cdecl_define(w->printer, w->differing));
        write_value(w, "", "data", w->differing, true);
    }
    for (uint32_t i = 0; !w->is_pointed_at && i < signature->arg_count; i++)
        write_value(w, "", signature->args[i].name, signature->args[i].type, true);
    write_value(w, "sent_", "result", signature->result, false);
    fputs(signature->result->kind == ABI_VOID ? "}\n" : "    return sent_result;\n}\n", w->out);
}

static void write_caller(writing *w) {
    const abi_signature *signature = &w->signature;
    const abi_arg *sent =
        w->is_pointed_at ? &(abi_arg){.type = w->differing, .name = "data"} : signature->args;
    cdecl_print_prototype(w->printer, signature, "f");
    fputs(w->differing ? "extern const unsigned size_in_callee, alignment_in_callee;\nint failed;\n"
                       : "int failed;\n",
          w->out);
    for (uint32_t i = 0; i < signature->arg_count; i++)
        fprintf(w->out, "static %s sent_%s;\n", cdecl_define(w->printer, sent[i].type),
                sent[i].name);
    fprintf(w->out, "\nint %s(void) {\n", w->has_libc ? "main" : "program");
    if (w->differing)
        fprintf(w->out,
                "    CHECK(sizeof(%s) == size_in_callee);\n    CHECK(__alignof__(%s) == "
                "alignment_in_callee);\n",
                cdecl_define(w->printer, w->differing), cdecl_define(w->printer, w->differing));
    for (uint32_t i = 0; i < signature->arg_count; i++)
        write_value(w, "sent_", sent[i].name, sent[i].type, false);
    if (signature->result->kind == ABI_VOID)
        fputs("    f(", w->out);
    else
        fprintf(w->out, "    %s result = f(", cdecl_define(w->printer, signature->result));
    for (uint32_t i = 0; i < signature->arg_count; i++)
        fprintf(w->out, "%s%ssent_%s", i ? ", " : "", w->is_pointed_at ? "&" : "", sent[i].name);
    fputs(");\n", w->out);
    write_value(w, "", "result", signature->result, true);
    fputs("    return failed;\n}\n", w->out);
}

// An array has no name to declare it by.
static const abi_type *type_in_view(const header_difference *difference, abi_types *types,
                                    size_t view) {
    const abi_type *type = differing_type(difference, view);
    return type && is_array(type) ? struct_of(types, type, 1) : type;
}

abi_signature difference_signature(const header_difference *difference, abi_types *types,
                                   size_t view) {
    if (difference->sides[view].call)
        return *difference->sides[view].call;
    signature_builder builder = {.result = abi_basic(types, ABI_VOID)};
    builder_append(&builder, type_in_view(difference, types, view));
    return builder_finish(types, &builder);
}

// It passes only its named arguments, which get names that both views have.
static abi_signature plain_call(const header_difference *difference, abi_types *types,
                                size_t view) {
    signature_builder builder = {.result = abi_basic(types, ABI_VOID)};
    if (difference->sides[view].call)
        builder = builder_of(difference->sides[view].call);
    else if (type_in_view(difference, types, view))
        builder_append(&builder, abi_basic(types, ABI_POINTER));
    builder_drop_tail_caller(&builder);
    builder.count = builder.named ? builder.named : builder.count;
    for (uint32_t i = 0; i < builder.count; i++) {
        char *name = format_text("arg%u", i);
        if (is_indirect(builder.args[i].type))
            builder.args[i].type = abi_basic(types, ABI_POINTER);
        builder.args[i].name = abi_types_strdup(types, name);
        free(name);
    }
    return builder_finish(types, &builder);
}

char *difference_program(const header_difference *difference, abi_types *types, size_t view,
                         side file, const program *whole) {
    bool has_libc = whole->has_libc;
    text_buffer text;
    writing w = {.out = text_open(&text),
                 .has_libc = has_libc,
                 .differing = type_in_view(difference, types, view),
                 .signature = plain_call(difference, types, view)};
    w.printer = cdecl_printer_new(w.out, NAMES_OWN);
    w.is_pointed_at = w.differing && !difference->sides[view].call;
    feature_set features =
        abi_signature_features(&w.signature) | (w.differing ? facts_of(w.differing)->features : 0);
    if (features & FEATURE(FLOAT128))
        fputs(cdecl_float128_preamble, w.out);
    cdecl_define_functions(w.printer);
    cdecl_omit_language_line(w.printer);
    if (whole->is_cxx)
        cxx_start_file(w.out, types, features, NULL);
    if (w.differing)
        cdecl_define(w.printer, w.differing);
    for (uint32_t i = 0; i <= w.signature.arg_count; i++)
        cdecl_define(w.printer, i ? w.signature.args[i - 1].type : w.signature.result);
    fprintf(w.out,
            "\nint memcmp(const void *, const void *, __SIZE_TYPE__);\n%sextern int "
            "failed;\n#define CHECK(ok) if (!(ok)) %sfailed = 1\n\n",
            has_libc ? "int puts(const char *);\n" : "",
            has_libc ? "puts(\"" FAILURE_MARK "\" #ok), " : "");
    (file == SIDE_CALLER ? write_caller : write_callee)(&w);
    if (!has_libc)
        fprintf(w.out, "\nvoid set_%s_bytes(void) {}\n", source_stems[file]);
    if (whole->is_cxx)
        cxx_end_file(w.out, types, features, NULL);
    cdecl_printer_free(w.printer);
    return text_close(&text);
}
