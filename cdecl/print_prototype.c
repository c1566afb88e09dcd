// Writes prototypes, with the `// abifuzz:` lines about their calls.
#include "cdecl/memory.h"
#include "cdecl/printer.h"
#include "lowering/convention.h"
#include "lowering/conventions/libcall.h"

#include <inttypes.h>
#include <string.h>

static void start_language(cdecl_printer *printer, const abi_signature *signature) {
    if (!(abi_signature_features(signature) & FEATURES_CXX))
        return;
    printer->is_cxx = true;
    cdecl_write_once(printer, cdecl_format(CXX_LINE "\n"));
}

void cdecl_print_attributes(FILE *out, const char *attributes) {
    if (attributes)
        fprintf(out, "__attribute__((%s)) ", attributes);
}

void cdecl_print_convention(FILE *out, abi_convention convention) {
    if (is_attribute(convention))
        fprintf(out, "__attribute__((%s)) ", abi_conventions[convention].name);
}

const char *cdecl_parameter_attribute(abi_kind kind) {
    static const char *const names[BASIC_KIND_COUNT] = {
        [ABI_SWIFT_INDIRECT_RESULT] = "swift_indirect_result",
        [ABI_SWIFT_CONTEXT] = "swift_context",
        [ABI_SWIFT_ERROR] = "swift_error_result",
        [ABI_SWIFT_ASYNC_CONTEXT] = "swift_async_context"};
    return (int)kind < BASIC_KIND_COUNT ? names[kind] : NULL;
}

void cdecl_print_parameter_attributes(FILE *out, const abi_arg *arg) {
    cdecl_write_unknown(out, cdecl_parameter_attribute(arg->type->kind));
    cdecl_write_unknown(out, arg->attributes);
}

const char *cdecl_va_prefix(abi_convention convention) {
    return convention == ABI_MS_ABI ? "__builtin_ms_" : "";
}

static void write_tail_caller_line(FILE *out, const abi_signature *signature) {
    const abi_relay *tail_caller = &signature->relay;
    fprintf(out, "// abifuzz: %s ", tail_caller->tail == ABI_TAIL_MUST ? "musttail" : "tailcall");
    if (tail_caller->convention != signature->convention)
        fprintf(out, "%s ", abi_conventions[tail_caller->convention].name);
    fputc('(', out);
    for (uint32_t from = 1; from <= tail_caller->count; from++) {
        uint32_t index = 0;
        while (index < signature->arg_count && signature->args[index].from != from)
            index++;
        fputs(from > 1 ? ", " : "", out);
        if (index < signature->arg_count)
            fprintf(out, "arg%" PRIu32, index);
        else
            fputc('_', out);
    }
    fputs(")\n", out);
}

static void write_call_lines(cdecl_printer *printer, const abi_signature *signature) {
    if (has_arg(signature, ABI_STATIC_CHAIN))
        cdecl_write_once(printer, cdecl_format("typedef void *%s;\n", STATIC_CHAIN_NAME));
    if (is_ir(signature))
        fprintf(printer->out, "// abifuzz: llvm %s\n", abi_conventions[signature->convention].name);
    if (is_libcall(signature))
        fprintf(printer->out, "// abifuzz: libcall %s\n", routine_of(signature)->symbol);
    else if (abi_conventions[signature->convention].has_line)
        fprintf(printer->out, "// abifuzz: %s\n", abi_conventions[signature->convention].name);
    if (signature->relay.tail)
        write_tail_caller_line(printer->out, signature);
}

static void write_varargs_line(cdecl_printer *printer, const abi_signature *signature) {
    for (uint32_t i = named_arg_count(signature); i < signature->arg_count; i++)
        fprintf(printer->out, "%s%s%s",
                i == named_arg_count(signature) ? "// abifuzz: varargs " : ", ",
                cdecl_define(printer, signature->args[i].type),
                i + 1 == signature->arg_count ? "\n" : "");
}

static void write_parameters(cdecl_printer *printer, const abi_signature *signature) {
    // An argument must not hide a typedef name from the arguments after it.
    scope names = {.stem = "arg", .outer = &printer->identifiers};
    uint32_t first = names.count = is_method(signature);
    for (uint32_t i = first; i < named_arg_count(signature); i++) {
        const abi_arg *arg = &signature->args[i];
        fputs(i > first ? ", " : "", printer->out);
        const char *name = cdecl_claim(&names, cdecl_own_name(printer, arg->name));
        if (arg->type->kind == ABI_STATIC_CHAIN)
            fprintf(printer->out, STATIC_CHAIN_NAME " %s", name);
        else
            cdecl_write_declaration(printer, printer->out, arg->type, name);
        cdecl_print_parameter_attributes(printer->out, arg);
    }
    cdecl_table_clear(&names.taken);
    if (signature->variadic)
        fputs(", ...", printer->out);
    else if (signature->arg_count == 0)
        fputs("void", printer->out);
}

void cdecl_print_prototype(cdecl_printer *printer, const abi_signature *signature,
                           const char *name) {
    cdecl_table_intern(&printer->identifiers, name);
    start_language(printer, signature);
    cdecl_define(printer, signature->result);
    for (uint32_t i = is_method(signature); i < signature->arg_count; i++)
        cdecl_define(printer, signature->args[i].type);
    write_call_lines(printer, signature);
    write_varargs_line(printer, signature);
    // A name from a header has its scope before it.
    const char *own_name = strrchr(name, ':') ? strrchr(name, ':') + 1 : name;
    if (is_method(signature))
        fprintf(printer->out, "struct %s_class { ", own_name);
    cdecl_print_attributes(printer->out, signature->attributes);
    cdecl_print_convention(printer->out, signature->convention);
    cdecl_write_declaration(printer, printer->out, signature->result, own_name);
    fputc('(', printer->out);
    write_parameters(printer, signature);
    fputs(is_method(signature) ? "); };\n" : ");\n", printer->out);
}

char *cdecl_signature_text(const abi_signature *signature, cdecl_naming naming) {
    cdecl_text text;
    cdecl_printer *printer = cdecl_printer_new(cdecl_text_open(&text), naming);
    const char *name = cdecl_own_name(printer, signature->name);
    start_language(printer, signature);
    if (name && signature->arg_count == 1 && !abi_compare_texts(name, signature->args->type->name))
        cdecl_define(printer, signature->args->type);
    else
        cdecl_print_prototype(printer, signature, name ? name : "f");
    cdecl_printer_free(printer);
    return cdecl_text_close(&text);
}
