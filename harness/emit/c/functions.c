#include "harness/emit/c/functions.h"

#include "cdecl/attributes.h"
#include "harness/emit/c/cxx.h"
#include "harness/emit/c/libcall.h"
#include "harness/emit/c/va_list.h"

#include <string.h>

// Only a reproducer is laid out for a reader.
static const char *indent(const writer *w) {
    return w->test ? "" : "    ";
}

static bool is_error(const writer *w, uint32_t value) {
    return w->values[value].type->kind == ABI_SWIFT_ERROR;
}

// ---- Declarations

void c_define_types(const writer *w) {
    for (uint32_t i = 0; i < w->count; i++)
        c_type(w, i);
}

// Up to the name that is declared.
static void start_declaration(const writer *w, const char *type) {
    fprintf(w->out, "%s%s", type, !w->test && strchr(type, '\0')[-1] == '*' ? "" : " ");
}

static void print_local(const writer *w, const char *prefix, uint32_t value) {
    if (w->values[value].type->cxx_scalar == ABI_THIS)
        fputs("this", w->out);
    else if (w->test)
        fprintf(w->out, "a%u", value - 1);
    else
        fprintf(w->out, "%s%s", prefix, w->values[value].name);
}

c_spelling carrier_type(const operand *value) {
    c_spelling type = {"long long"};
    if (value->carrier != 8)
        snprintf(type.text, sizeof type.text, "_BitInt(%u)", 8 * value->carrier);
    return type;
}

void c_print_variable(const writer *w, uint32_t value, storage variable) {
    const operand *own = &w->values[value];
    if (own->carrier)
        fprintf(w->out, "volatile %s ", carrier_type(own).text);
    else if (is_scalable(own->type)) // no variable with a fixed place can have that type
        fputs("_Alignas(16) unsigned char ", w->out);
    else
        start_declaration(w, is_error(w, value) || is_indirect(own->type) ? "void *"
                                                                          : c_type(w, value));
    fprintf(w->out, "%s%s", variable.prefix, variable.name);
    if (is_scalable(own->type))
        fprintf(w->out, "[%u]", own->type->size);
}

void c_declare_variable(writer *w, uint32_t value, storage variable) {
    fputs("extern ", w->out);
    c_print_variable(w, value, variable);
    fputs(";\n", w->out);
}

static void start_head(const writer *w, abi_convention convention, const char *name, bool is_void) {
    cdecl_print_convention(w->out, convention);
    if (abi_uses_base_standard(w->signature))
        cdecl_print_attributes(w->out, "pcs(\"aapcs\")");
    start_declaration(w, c_type(w, 0));
    fprintf(w->out, "%s(%s", name, is_void ? "void" : "");
}

// The static chain and `this` are no parameters.
static uint32_t first_parameter(const writer *w) {
    return 1 + (has_chain(w) || is_method(w->signature));
}

void c_print_prototype(const writer *w, const char *name, bool with_names) {
    uint32_t first = first_parameter(w);
    cdecl_print_attributes(w->out, w->signature->attributes);
    start_head(w, w->signature->convention, name, w->count == first);
    for (uint32_t i = first; i <= named_arg_count(w->signature); i++) {
        fputs(i > first ? ", " : "", w->out);
        if (with_names) {
            start_declaration(w, c_type(w, i));
            print_local(w, "", i);
        } else {
            fputs(c_type(w, i), w->out);
        }
        cdecl_print_parameter_attributes(w->out, &w->signature->args[i - 1]);
    }
    fputs(w->signature->variadic ? ", ...)" : ")", w->out);
}

void c_print_for_caller(const writer *w, const char *name, bool with_names) {
    if (!is_unprototyped(w->signature)) {
        c_print_prototype(w, name, with_names);
        return;
    }
    cdecl_print_attributes(w->out, w->signature->attributes);
    start_head(w, w->signature->convention, name, false);
    fputc(')', w->out);
}

// A convention may change the symbol too, as `f@@8`, which ELF takes for a version. Only \1 before
// a label keeps LLVM from that.
void c_declare_function(const writer *w, const char *name, bool with_names) {
    if (is_method(w->signature)) {
        fprintf(w->out, "struct %s_class { ", name);
        c_print_prototype(w, "method", with_names);
        fprintf(w->out, " __asm__(\"%s\"); };\n", name);
        return;
    }
    c_print_for_caller(w, name, with_names);
    if (abi_conventions[w->signature->convention].decorates)
        fprintf(w->out, " __asm__(\"\\1%s\")", name);
    else if (w->test && w->signature->attributes)
        fprintf(w->out, " __asm__(\"%s\")", name);
    fputs(";\n", w->out);
}

// A function that needs an instruction set is called from code that has it.
void c_print_caller_attributes(const writer *w) {
    for (cdecl_attribute each = {0}; cdecl_next_attribute(w->signature->attributes, &each);)
        if (cdecl_attribute_is(&each, "target"))
            fprintf(w->out, "__attribute__((%.*s)) ", (int)each.length, each.start);
}

// ---- Loading and storing

// With the IO macro here too, a compile would take a sixth longer.
static void print_storage(const writer *w, const char *qualifier, const char *type, storage at) {
    if (at.name)
        fprintf(w->out, "%s%s", at.prefix, at.name);
    else
        fprintf(w->out, "(*(%s%s *)%#xUL)", qualifier, type, ARENA_ADDRESS + at.offset);
}

static void print_value(const writer *w, uint32_t value, const char *qualifier, storage at) {
    if (at.name && is_scalable(w->values[value].type))
        fprintf(w->out, "*(%s%s *)", qualifier, c_type(w, value));
    print_storage(w, qualifier, c_type(w, value), at);
}

// A RISC-V tuple is volatile: clang 22 dies when it combines its store with the next, which is no
// fault of a call.
static void print_access(const writer *w, uint32_t value, storage at) {
    print_value(w, value, w->values[value].type->kind == ABI_RVV_VECTOR ? "volatile " : "", at);
}

// A reference cannot be in memory, so the io area holds a handle, which the probe converts.
static bool has_handle(const writer *w, uint32_t value) {
    return w->test && w->values[value].type->kind == ABI_EXTERNREF;
}

// A register holds no more junk than an int, and narrowing a pair crashes GlobalISel on riscv32.
static bool is_cut_from_int(const writer *w, uint32_t value) {
    return w->test && w->test->machine.bank_width[ABI_BANK_GENERAL] == 4 &&
           w->values[value].type->size <= 4 && !w->test->slots[value].own;
}

void c_load(const writer *w, uint32_t value) {
    const operand *own = &w->values[value];
    const abi_type *type = own->narrow ? own->narrow : own->type;
    if (cxx_load(w, value))
        return;
    if (has_handle(w, value)) {
        fprintf(w->out, "abifuzz_to_reference(IO(unsigned, %u))", own->given.offset);
    } else if (own->carrier) {
        fprintf(w->out, "(%s)(", cdecl_define(w->printer, type));
        print_storage(w, "volatile ", is_cut_from_int(w, value) ? "int" : carrier_type(own).text,
                      own->given);
        fputs(bare(type)->kind == ABI_BOOL ? " & 1)" : ")", w->out);
    } else {
        if (own->narrow)
            fprintf(w->out, "(%s)", cdecl_define(w->printer, type));
        print_access(w, value, own->given);
    }
}

// Whether an enum is signed is for each compiler to say, so it is widened as the integer that the
// model takes it for.
void c_start_store(const writer *w, uint32_t value) {
    const operand *own = &w->values[value];
    fputs(indent(w), w->out);
    if (own->type->kind == ABI_VOID || own->receipt == RECEIPT_IGNORED)
        return;
    if (own->receipt == RECEIPT_STORED && cxx_start_store(w, value))
        return;
    if (own->receipt == RECEIPT_LOCAL) {
        start_declaration(w, c_type(w, value));
        fprintf(w->out, "%s = ", own->name);
    } else if (has_handle(w, value)) {
        fprintf(w->out, "IO(unsigned, %u) = abifuzz_to_handle(", own->got.offset);
    } else if (own->carrier) {
        print_storage(w, "", carrier_type(own).text, own->got);
        fputs(" = ", w->out);
        if (bare(own->type)->kind == ABI_ENUM)
            fprintf(w->out, "(%s)", cdecl_define(w->printer, bare(own->type)->element));
    } else {
        print_access(w, value, own->got);
        fputs(" = ", w->out);
    }
}

void c_end_store(const writer *w, uint32_t value) {
    if (!cxx_end_store(w, value))
        fputs(has_handle(w, value) ? ");\n" : ";\n", w->out);
}

// ---- Callers

// C++ promotes a variadic enum by its enumerators, and the values here lie beyond those.
static void print_promotion(const writer *w, uint32_t value) {
    const abi_type *type = bare(w->values[value].type);
    if (w->is_cxx && value > named_arg_count(w->signature) && type->kind == ABI_ENUM)
        fprintf(w->out, "(%s)", cdecl_define(w->printer, type->element));
}

void c_print_argument(const writer *w, uint32_t value) {
    if (is_error(w, value) && w->test)
        fputs("&error", w->out);
    else if (is_error(w, value))
        fprintf(w->out, "&(void *){sent_%s}", w->values[value].name);
    else if (w->values[value].is_zero && (is_unprototyped(w->signature) || w->is_cxx))
        fprintf(w->out, "(%s)0", c_type(w, value));
    else if (w->values[value].is_zero)
        fputc('0', w->out);
    else if (w->values[value].is_indexed)
        fprintf(w->out, "(&sent_%s)[zero]", w->values[value].name);
    else
        c_load(w, value);
}

static void print_callee(const writer *w, const char *callee) {
    if (is_method(w->signature)) {
        fprintf(w->out, "((%s_class *)", callee);
        c_load(w, 1);
        fputs(")->method(", w->out);
        return;
    }
    fputs(has_chain(w) ? "__builtin_call_with_static_chain(" : "", w->out);
    fputs(callee ? callee : "((", w->out);
    if (!callee)
        c_print_for_caller(w, "(*)", false);
    fputs(callee ? "(" : ")CALLEE)(", w->out);
}

static void print_call(const writer *w, const char *callee, bool from_copies) {
    uint32_t first = first_parameter(w);
    print_callee(w, callee);
    for (uint32_t i = first; i < w->count; i++) {
        uint32_t from = w->signature->args[i - 1].from;
        fputs(i > first ? ", " : "", w->out);
        print_promotion(w, i);
        if (from)
            fprintf(w->out, "p%u", from - 1);
        else if (from_copies && w->values[i].is_kept && !is_error(w, i))
            print_local(w, "kept_", i);
        else
            c_print_argument(w, i);
    }
    if (has_chain(w)) {
        fputs("), ", w->out);
        print_storage(w, "", "void *", w->values[1].given);
    }
    fputc(')', w->out);
}

static void write_copies(const writer *w, bool loading) {
    for (uint32_t i = 1; i < w->count; i++) {
        if (!w->values[i].is_kept)
            continue;
        fputs(indent(w), w->out);
        if (loading) {
            start_declaration(w, c_type(w, i));
            print_local(w, "kept_", i);
            fputs(" = ", w->out);
            print_value(w, i, "", w->values[i].given);
        } else {
            print_value(w, i, "", w->values[i].kept);
            fputs(" = ", w->out);
            print_local(w, "kept_", i);
        }
        fputs(";\n", w->out);
    }
}

void c_write_call(const writer *w, const char *callee, bool from_copies) {
    uint32_t error = w->test ? w->test->error : 0;
    cxx_start_counting(w);
    if (from_copies)
        write_copies(w, true);
    if (error)
        fprintf(w->out, "{ void *error = IO(void *, %u);\n", w->values[error].given.offset);
    c_start_store(w, 0);
    if (is_libcall(w->signature))
        c_print_operation(w);
    else if (passes_va_list(w->signature))
        c_print_variadic_call(w);
    else
        print_call(w, callee, from_copies);
    c_end_store(w, 0);
    if (error)
        fprintf(w->out, "IO(void *, %u) = error; }\n", w->test->error_got);
    if (from_copies)
        write_copies(w, false);
}

// A convention that guarantees tail calls needs no attribute.
void c_write_tail_caller(const writer *w, const char *name, const char *callee) {
    abi_arg room[MAX_ARGS];
    abi_signature outer = w->signature->relay.tail
                              ? abi_tail_caller_signature(w->types, w->signature, room)
                              : (abi_signature){0};
    c_print_caller_attributes(w);
    start_head(w, outer.convention, name, outer.arg_count == 0);
    for (uint32_t i = 0; i < outer.arg_count; i++) {
        fprintf(w->out, "%s%s p%u", i ? ", " : "", cdecl_define(w->printer, outer.args[i].type), i);
        cdecl_print_parameter_attributes(w->out, &(abi_arg){.type = outer.args[i].type});
    }
    fprintf(w->out, ") {\n%s%s%s", indent(w),
            must_match_tail_caller(w->signature) ? "__attribute__((musttail)) " : "",
            has_result(w) || w->signature->relay.tail == ABI_TAIL_MUST ? "return " : "");
    print_call(w, callee, false);
    fputs(";\n}\n", w->out);
}

// ---- The callee

// C++ promotes an enum to an integer, whatever its size.
void c_print_vararg(const writer *w, const char *list, uint32_t value) {
    const abi_type *type = bare(w->values[value].type);
    if (w->is_cxx && type->kind == ABI_ENUM)
        fprintf(w->out, "(%s)va_arg(%s, %s)", c_type(w, value), list,
                cdecl_define(w->printer, type->element));
    else
        fprintf(w->out, "va_arg(%s, %s)", list, c_type(w, value));
}

void c_receive_vararg(const writer *w, const char *list, uint32_t value) {
    c_start_store(w, value);
    c_print_vararg(w, list, value);
    c_end_store(w, value);
}

static void write_varargs(const writer *w, uint32_t named) {
    const char *prefix = cdecl_va_prefix(w->signature->convention);
    fprintf(w->out, "%s%sva_list rest;\n%s%sva_start(rest, ", indent(w), prefix, indent(w), prefix);
    print_local(w, "", named);
    fputs(");\n", w->out);
    for (uint32_t i = named + 1; i < w->count; i++)
        c_receive_vararg(w, "rest", i);
    fprintf(w->out, "%s%sva_end(rest);\n", indent(w), prefix);
}

void c_start_callee(const writer *w, const char *name) {
    if (passes_va_list(w->signature)) {
        c_start_reader(w, name);
        return;
    }
    uint32_t named = named_arg_count(w->signature);
    if (abi_conventions[w->signature->convention].decorates || is_method(w->signature))
        c_declare_function(w, name, false);
    char *own_name = format_text(is_method(w->signature) ? "%s_class::method" : "%s", name);
    c_print_prototype(w, own_name, true);
    free(own_name);
    fputs(" {\n", w->out);
    cxx_start_counting(w);
    for (uint32_t i = 1 + has_chain(w); i <= named; i++) {
        if (w->values[i].receipt != RECEIPT_STORED)
            continue;
        c_start_store(w, i);
        fputs(is_error(w, i) ? "*" : "", w->out);
        print_local(w, "", i);
        c_end_store(w, i);
    }
    if (w->signature->vararg_count)
        write_varargs(w, named);
}

void c_spoil_parameter(const writer *w, uint32_t value) {
    const abi_type *type = bare(w->values[value].type);
    if (value > named_arg_count(w->signature) || type->size == 0 || is_scalable(type) ||
        ((is_basic(type) || is_integer(type)) && type->size <= 8))
        return;
    fprintf(w->out, "%s*(volatile unsigned char *)&", indent(w));
    print_local(w, "", value);
    fputs(" ^= 0xff;\n", w->out);
}

void c_end_callee(const writer *w) {
    if (has_result(w)) {
        fprintf(w->out, "%sreturn ", indent(w));
        c_load(w, 0);
        fputs(";\n", w->out);
    }
    fputs("}\n", w->out);
}
