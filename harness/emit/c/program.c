// A reproducer's files in C: caller.c, callee.c and minimal.c. A range of values runs from `from`
// up to `to`.
#include "harness/emit/c/cxx.h"
#include "harness/emit/c/extras.h"
#include "harness/emit/c/functions.h"
#include "harness/emit/c/libcall.h"
#include "harness/emit/c/literals.h"
#include "harness/emit/c/va_list.h"

#include <assert.h>

typedef struct {
    writer *w;
    FILE *out;
    const program *program;
    const failure *failure;
    source_file file;
    literal literals[MAX_ARGS + 1];
} source;

static bool checks_arguments_later(const source *s) {
    return s->program->stores_whole || s->program->is_control;
}

static bool ends_in_call(const source *s) {
    return (s->program->shape == SHAPE_TAIL || s->w->signature->relay.tail) &&
           (s->file == SOURCE_MINIMAL || !is_foreign_side(s->program, SIDE_CALLER));
}

// In minimal.c, zero stands for each named scalar that is not at issue, and only the value at issue
// is stored. But a crash may come of any value, and one that is not stored is not even loaded.
static void choose_handling(const source *s, uint32_t index) {
    operand *value = &s->w->values[index];
    const abi_type *type = bare(value->type);
    uint32_t at_issue = s->failure->value == NO_VALUE ? 0 : s->failure->value;
    bool is_minimal = s->file == SOURCE_MINIMAL, is_stored = s->program->stores_whole;
    value->is_zero = is_minimal && index != at_issue && index > 0 &&
                     index <= named_arg_count(s->w->signature) && !s->w->signature->relay.tail &&
                     (is_integer(type) || type->kind == ABI_FLOAT || type->kind == ABI_DOUBLE);
    value->is_kept =
        s->program->keeps_copies && !is_basic(type) && !value->is_zero && !uses_cxx(value->type);
    value->is_indexed =
        s->program->indexes_arguments && !value->carrier && !value->narrow && !is_scalable(type);
    if (is_minimal && s->failure->symptom == SYMPTOM_CRASH && s->failure->value == NO_VALUE)
        is_stored = !value->is_zero;
    else if (is_minimal)
        is_stored = index == at_issue;
    if (is_libcall(s->w->signature)) { // or the operation would be folded, or dropped
        value->is_zero = false;
        is_stored |= is_minimal && index == 0;
    }
    if (type->kind == ABI_VOID || !is_stored)
        value->receipt = is_minimal && index == 0 ? RECEIPT_IGNORED : RECEIPT_LOCAL;
}

// ---- Declarations

static bool is_closure(const source *s) {
    return calls_closure(s->program) && s->file != SOURCE_MINIMAL;
}

static bool calls_by_pointer(const source *s) {
    return (s->program->shape == SHAPE_POINTER && !is_method(s->w->signature)) || has_chain(s->w) ||
           is_closure(s);
}

static const char *callee_of(const source *s) {
    return calls_by_pointer(s) ? "pointer_to_f" : "f";
}

static void declare_f(const source *s) {
    if (passes_va_list(s->w->signature))
        c_write_variadic_function(s->w, s->file == SOURCE_MINIMAL ? "caller" : NULL);
    if (passes_va_list(s->w->signature) || is_libcall(s->w->signature))
        return;
    fputs(s->program->indexes_arguments ? "volatile long zero;\n" : "", s->out);
    if (s->program->shape == SHAPE_WEAK && !s->program->is_standard && !is_method(s->w->signature))
        fputs("__attribute__((weak)) ", s->out);
    c_declare_function(s->w, "f", true);
    if (!calls_by_pointer(s))
        return;
    fputs(is_closure(s) ? "extern " : "", s->out);
    if (abi_has_call_attributes(s->w->signature)) // a variable cannot have them all
        fputs("__typeof__(f) *volatile pointer_to_f", s->out);
    else
        c_print_for_caller(s->w, "(*volatile pointer_to_f)", true);
    fputs(is_closure(s) ? ";\n" : " = f;\n", s->out);
}

static bool any_has_copies(const source *s, uint32_t from, uint32_t to) {
    for (uint32_t i = from; i < to; i++)
        if (*s->literals[i].copies)
            return true;
    return false;
}

static bool main_sets_bytes(const source *s) {
    return s->program->has_libc && s->program->is_standard && any_has_copies(s, 0, s->w->count);
}

static void declare_sent(const source *s, uint32_t from, uint32_t to) {
    for (uint32_t i = from; i < to; i++)
        if (!s->w->values[i].is_zero)
            c_declare_variable(s->w, i, s->w->values[i].given);
}

static void define_sent(const source *s, uint32_t from, uint32_t to) {
    for (uint32_t i = from; i < to; i++) {
        const operand *value = &s->w->values[i];
        const char *initialiser = s->literals[i].initialiser;
        // Only from an aligned source does a copy show what it assumes of its destination.
        if (least_alignment(value->type) < bare(value->type)->align && !value->carrier)
            fprintf(s->out, "_Alignas(%u) ", bare(value->type)->align);
        c_print_variable(s->w, i, value->given);
        fprintf(s->out, "%s%s;\n", *initialiser ? " = " : "", initialiser);
    }
    if (!s->program->has_libc || main_sets_bytes(s))
        fprintf(s->out, "\nvoid set_%s_bytes(void) {\n", source_stems[s->file]);
    else if (any_has_copies(s, from, to))
        fputs("\n__attribute__((constructor)) static void set_bytes(void) {\n", s->out);
    else
        return;
    for (uint32_t i = from; i < to; i++)
        fputs(s->literals[i].copies, s->out);
    fputs("}\n", s->out);
}

static void define_received(const source *s, uint32_t from, uint32_t to) {
    for (uint32_t i = from; i < to; i++) {
        if (s->w->values[i].receipt == RECEIPT_STORED) {
            c_print_variable(s->w, i, s->w->values[i].got);
            fputs(";\n", s->out);
        }
    }
}

// A side defines the values that it sends. In a control, it defines those that it checks.
static void write_sent_variables(const source *s) {
    uint32_t count = s->w->count, results = has_result(s->w);
    bool has_arguments = (s->file == SOURCE_CALLER) != s->program->is_control;
    if (s->program->is_control)
        declare_sent(s, has_arguments ? 0 : 1, has_arguments ? results : count);
    define_sent(s, has_arguments ? 1 : 0, has_arguments ? count : results);
}

static void declare_checking(const source *s) {
    if (any_has_copies(s, 0, s->w->count))
        fputs("int memcmp(const void *, const void *, __SIZE_TYPE__);\n"
              "void *memcpy(void *, const void *, __SIZE_TYPE__);\n",
              s->out);
    bool can_print = s->program->has_libc;
    fprintf(s->out, "%sextern int failed;\n#define CHECK(ok) if (!(ok)) %sfailed = 1\n\n",
            can_print ? "int puts(const char *);\n" : "",
            can_print ? "puts(\"" FAILURE_MARK "\" #ok), " : "");
}

static void receive_without_call(const source *s, uint32_t from, uint32_t to) {
    for (uint32_t i = from; i < to; i++) {
        c_start_store(s->w, i);
        c_load(s->w, i);
        c_end_store(s->w, i);
    }
}

// ---- caller.c

static void call_tail_caller(const source *s) {
    const writer *w = s->w;
    c_start_store(w, 0);
    fputs("tail_call(", s->out);
    for (uint32_t from = 1; from <= w->signature->relay.count; from++) {
        uint32_t index = 1;
        while (index < w->count && w->signature->args[index - 1].from != from)
            index++;
        fputs(from > 1 ? ", " : "", s->out);
        if (index < w->count)
            c_print_argument(w, index);
        else if (must_match_tail_caller(w->signature))
            fprintf(s->out, "(%s){0}", c_type(w, from));
        else
            fputc('0', s->out);
    }
    fputs(");\n", s->out);
}

static void write_test_call(const source *s) {
    if (s->program->is_control) {
        receive_without_call(s, 0, has_result(s->w));
    } else if (abi_conventions[s->w->signature->convention].has_thunk) {
        c_write_call(s->w, "call_f", false);
    } else if (is_foreign_side(s->program, SIDE_CALLER)) {
        fputs("    call_f();\n", s->out);
        if (s->w->has_local && s->program->emitters[SIDE_CALLER]->carries_local)
            fputs("    extern long long local_before, local_after;\n"
                  "    CHECK(local_after == local_before);\n",
                  s->out);
    } else if (ends_in_call(s)) {
        call_tail_caller(s);
        write_address_check(s->out, s->program, c_type(s->w, 0));
    } else {
        c_write_call(s->w, callee_of(s), true);
    }
}

static void write_test(const source *s, const char *head) {
    fputc('\n', s->out);
    c_print_caller_attributes(s->w);
    fprintf(s->out, "%s(void) {\n", head);
    if (main_sets_bytes(s))
        fputs(
            "    void set_callee_bytes(void);\n    set_caller_bytes();\n    set_callee_bytes();\n",
            s->out);
    write_layout_lines(s->out, s->program, s->w->printer, SOURCE_CALLER);
    begin_pressure(s->out, s->failure, SIDE_CALLER);
    watch_original(s->w, s->failure, false);
    write_test_call(s);
    write_object_checks(s->w, s->program, SIDE_CALLER);
    watch_original(s->w, s->failure, true);
    end_pressure(s->out, s->failure, true);
    if (checks_arguments_later(s))
        fputs("    check_arguments();\n", s->out);
    fprintf(s->out, "%s    return failed;\n}\n", s->literals[0].checks);
}

static void write_caller(const source *s) {
    if (abi_conventions[s->w->signature->convention].has_thunk)
        c_declare_function(s->w, "call_f", true);
    else if (is_foreign_side(s->program, SIDE_CALLER))
        fputs("void call_f(void);\n", s->out);
    else
        declare_f(s);
    fputs(checks_arguments_later(s) ? "void check_arguments(void);\n\n" : "\n", s->out);
    declare_checking(s);
    fputs("int failed;\n", s->out);
    if (s->program->is_control) // it compares the layout with its own
        write_layout_lines(s->out, s->program, s->w->printer, SOURCE_CALLEE);
    define_received(s, 0, 1);
    write_sent_variables(s);
    define_pressure(s->out, s->failure);
    if (ends_in_call(s)) {
        fputs(s->program->is_standard ? "\n" : "\n__attribute__((noinline)) ", s->out);
        c_write_tail_caller(s->w, "tail_call", callee_of(s));
    }
    uint32_t depths = s->program->is_standard ? 1 : count_stack_depths(s->program);
    write_test(s, depths > 1 ? "__attribute__((noinline)) int test" : main_head(s->program));
    if (depths > 1)
        write_main_at_depths(s->out, s->program, depths);
}

// ---- callee.c

static void write_argument_checks(const source *s) {
    for (uint32_t i = 1; i < s->w->count; i++)
        fputs(s->literals[i].checks, s->out);
}

static void define_callee(const source *s, const char *name) {
    if (s->program->has_clobbering_call)
        fputs("static int one(void) { return 1; }\nint (*volatile ordinary)(void) = one;\n\n",
              s->out);
    fputs(converts_half(s->w->signature) ? "#ifdef " HAS_HALVES "\n" : "", s->out);
    c_start_callee(s->w, name);
    fputs(s->program->has_clobbering_call ? "    ordinary();\n" : "", s->out);
    if (s->file == SOURCE_CALLEE)
        write_alignment_check(s->w, s->program);
    if (s->file == SOURCE_CALLEE)
        write_object_checks(s->w, s->program, SIDE_CALLEE);
    if (s->file == SOURCE_CALLEE && !s->program->stores_whole)
        write_argument_checks(s);
    if (s->failure->symptom == SYMPTOM_NOT_COPIED)
        c_spoil_parameter(s->w, s->failure->value);
    begin_pressure(s->out, s->failure, SIDE_CALLEE);
    end_pressure(s->out, s->failure, false);
    c_end_callee(s->w);
    fputs(converts_half(s->w->signature) ? "#endif\n" : "", s->out);
}

static void write_callee(const source *s) {
    declare_checking(s);
    long start = ftell(s->out);
    if (!s->program->is_control)
        write_layout_lines(s->out, s->program, s->w->printer, SOURCE_CALLEE);
    define_received(s, 1, s->w->count);
    write_sent_variables(s);
    define_pressure(s->out, s->failure);
    if (!is_foreign_side(s->program, SIDE_CALLEE)) {
        fputs(ftell(s->out) > start ? "\n" : "", s->out);
        define_callee(s, is_libcall(s->w->signature) ? routine_of(s->w->signature)->symbol : "f");
    }
    // Checks inside f() would change how it is compiled, and can hide the fault.
    if (checks_arguments_later(s)) {
        fputs("\nvoid check_arguments(void) {\n", s->out);
        if (s->program->is_control)
            receive_without_call(s, 1, s->w->count);
        write_argument_checks(s);
        fputs("}\n", s->out);
    }
}

// ---- minimal.c

static void write_minimal_caller(const source *s) {
    if (ends_in_call(s)) {
        c_write_tail_caller(s->w, "caller", callee_of(s));
        return;
    }
    fputs("volatile int after_call;\n\n", s->out);
    c_print_caller_attributes(s->w);
    fputs("void caller(void) {\n", s->out);
    begin_pressure(s->out, s->failure, SIDE_CALLER);
    c_write_call(s->w, callee_of(s), true);
    end_pressure(s->out, s->failure, false);
    fputs("    after_call = 0; // not a tail call\n}\n", s->out);
}

static void write_minimal(const source *s) {
    if (kind_of(s->failure) == FAULT_LAYOUT) {
        fputs("void " LAYOUT_FUNCTION "(volatile unsigned *number, void *object) {\n", s->out);
        write_layout_lines(s->out, s->program, s->w->printer, SOURCE_MINIMAL);
        fputs("}\n", s->out);
        return;
    }
    declare_f(s);
    declare_sent(s, !has_result(s->w), s->w->count);
    define_received(s, 0, s->w->count);
    define_pressure(s->out, s->failure);
    fputc('\n', s->out);
    if (!passes_va_list(s->w->signature))
        write_minimal_caller(s);
    if (s->w->signature->relay.tail || has_chain(s->w))
        return;
    fputc('\n', s->out);
    define_callee(s, "callee");
}

// ---- Any file

static void write_preamble(const source *s) {
    if (converts_half(s->w->signature))
        fputs(HALF_PREAMBLE, s->out);
    if (passes_va_list(s->w->signature) ||
        (s->file != SOURCE_CALLER && s->w->signature->vararg_count))
        fputs("#include <stdarg.h>\n", s->out);
    if (kind_of(s->failure) == FAULT_LAYOUT)
        fputs("#include <stddef.h>\n", s->out);
    if (abi_signature_features(s->w->signature) & FEATURE_BIT(FEATURE_FLOAT128))
        fputs(cdecl_float128_preamble, s->out);
    if (s->w->is_cxx)
        cxx_start_file(s->out, s->w->types, abi_signature_features(s->w->signature), NULL);
    cdecl_define_functions(s->w->printer);
    c_define_types(s->w);
    for (const operand *each = s->w->values; each < s->w->values + s->w->count; each++)
        if (needs_construction(each->type))
            fprintf(s->out, "inline void *made_%s, *seen_%s;\n", each->name, each->name);
    fputs(ftell(s->out) > 0 ? "\n" : "", s->out);
}

void write_c_program(writer *w, const program *program, source_file file) {
    static void (*const write_body[])(const source *) = {write_caller, write_callee, write_minimal};
    source s = {
        .w = w, .out = w->out, .program = program, .failure = program->failure, .file = file};
    literal_maker maker = {program, w->printer, 0};
    assert(w->count > 0 && file <= SOURCE_MINIMAL);
    write_preamble(&s);
    for (uint32_t i = 0; i < w->count; i++)
        choose_handling(&s, i);
    make_literals(&maker, w, s.literals);
    write_body[file](&s);
    if (w->is_cxx)
        cxx_end_file(w->out, w->types, abi_signature_features(w->signature), NULL);
    for (uint32_t i = 0; i < w->count; i++)
        literal_free(&s.literals[i]);
}
