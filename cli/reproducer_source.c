// Values are sent from global variables. A constant or a local would be built in a register or on
// the stack first, and a receiver that looks in the wrong place could find that copy.
#include "cli/reproducer_source.h"

#include "cli/literals.h"
#include "cli/reproducer_extras.h"
#include "cli/reproducer_guest.h"
#include "cli/reproducer_start.h"
#include "harness/place.h"
#include "lowering/type.h"
#include "xcompile/compile.h"
#include "xcompile/file.h"

#include <stdlib.h>

const char *const source_stems[SOURCE_COUNT] = {"caller", "callee",  "minimal",
                                                "call",   "receive", "minimal"};

typedef struct {
    const char *type;
    char *name;
    literal literal;
} value;

typedef struct {
    FILE *out;
    const recipe *recipe;
    source_file file;
    const abi_signature *signature;
    const failure *failure;
    cdecl_printer *printer;
    value *values; // the result, then the arguments
    uint32_t count;
} writer;

static const abi_type *type_of(const writer *w, uint32_t index) {
    return value_of(w->recipe->placement, index)->type;
}

static bool has_result(const writer *w) {
    return type_of(w, 0)->kind != ABI_VOID;
}

// Whether the value's receiver assigns it to `received_NAME`.
static bool is_stored(const writer *w, uint32_t index) {
    if (index == 0 && !has_result(w))
        return false;
    if (w->file != SOURCE_MINIMAL)
        return w->recipe->stores_whole;
    return index == (w->failure->value == NO_VALUE ? 0 : w->failure->value);
}

// ---- Declarations

static void write_declaration(const writer *w, uint32_t index, const char *name) {
    fprintf(w->out, "%s%s%s", w->values[index].type,
            type_of(w, index)->kind == ABI_POINTER ? "" : " ", name);
}

static void write_prototype(const writer *w, const char *name) {
    write_declaration(w, 0, name);
    fputs(w->count > 1 ? "(" : "(void", w->out);
    for (uint32_t i = 1; i <= named_arg_count(w->signature); i++) {
        fputs(i > 1 ? ", " : "", w->out);
        write_declaration(w, i, w->values[i].name);
    }
    fputs(w->signature->variadic ? ", ...)" : ")", w->out);
}

static bool calls_by_pointer(const writer *w) {
    return w->recipe->shape == SHAPE_POINTER ||
           (calls_closure(w->recipe) && w->file != SOURCE_MINIMAL);
}

static void declare_f(const writer *w) {
    fputs(w->recipe->shape == SHAPE_WEAK ? "__attribute__((weak)) " : "", w->out);
    write_prototype(w, "f");
    fputs(";\n", w->out);
    if (!calls_by_pointer(w))
        return;
    bool is_closure = calls_closure(w->recipe) && w->file != SOURCE_MINIMAL;
    fputs(is_closure ? "extern " : "", w->out);
    write_prototype(w, "(*volatile pointer_to_f)");
    fputs(is_closure ? ";\n" : " = f;\n", w->out);
}

static void write_variable(const writer *w, uint32_t index, const char *prefix) {
    const value *value = &w->values[index];
    char *name = format_text("%s_%s", prefix, value->name);
    if (value->literal.carrier)
        fprintf(w->out, "volatile %s %s", value->literal.carrier, name);
    else
        write_declaration(w, index, name);
    free(name);
}

static bool any_has_copies(const writer *w, uint32_t from, uint32_t to) {
    for (uint32_t i = from; i < to; i++)
        if (*w->values[i].literal.copies)
            return true;
    return false;
}

static void define_sent(const writer *w, uint32_t from, uint32_t to) {
    for (uint32_t i = from; i < to; i++) {
        const char *initialiser = w->values[i].literal.initialiser;
        // Only from an aligned source does a copy show what it assumes of its destination.
        if (type_of(w, i)->align < bare(type_of(w, i))->align && !w->values[i].literal.carrier)
            fprintf(w->out, "_Alignas(%u) ", bare(type_of(w, i))->align);
        write_variable(w, i, "sent");
        fprintf(w->out, "%s%s;\n", *initialiser ? " = " : "", initialiser);
    }
    if (!has_libc(w->recipe))
        fprintf(w->out, "\nvoid set_%s_bytes(void) {\n", source_stems[w->file]);
    else if (any_has_copies(w, from, to))
        fputs("\n__attribute__((constructor)) static void set_bytes(void) {\n", w->out);
    else
        return;
    for (uint32_t i = from; i < to; i++)
        fputs(w->values[i].literal.copies, w->out);
    fputs("}\n", w->out);
}

static void define_received(const writer *w, uint32_t from, uint32_t to) {
    for (uint32_t i = from; i < to; i++) {
        if (is_stored(w, i)) {
            write_variable(w, i, "received");
            fputs(";\n", w->out);
        }
    }
}

static void declare_checking(const writer *w) {
    if (any_has_copies(w, 0, w->count))
        fputs("int memcmp(const void *, const void *, __SIZE_TYPE__);\n"
              "void *memcpy(void *, const void *, __SIZE_TYPE__);\n",
              w->out);
    bool can_print = has_libc(w->recipe);
    fprintf(w->out, "%sextern int failed;\n#define CHECK(ok) if (!(ok)) %sfailed = 1\n\n",
            can_print ? "int puts(const char *);\n" : "",
            can_print ? "puts(\"" FAILURE_MARK "\" #ok), " : "");
}

// ---- Passing values

static void write_sent(const writer *w, uint32_t index) {
    const value *value = &w->values[index];
    if (!value->literal.carrier)
        fprintf(w->out, "sent_%s", value->name);
    else if (bare(type_of(w, index))->kind == ABI_BOOL)
        fprintf(w->out, "sent_%s & 1", value->name);
    else
        fprintf(w->out, "(%s)sent_%s", value->type, value->name);
}

// In minimal.c, a constant stands for each named scalar that is not at issue.
static bool is_filler(const writer *w, uint32_t index) {
    const abi_type *type = bare(type_of(w, index));
    return w->file == SOURCE_MINIMAL && index != w->failure->value && index > 0 &&
           index <= named_arg_count(w->signature) &&
           (is_integer(type) || type->kind == ABI_FLOAT || type->kind == ABI_DOUBLE);
}

static void write_call(const writer *w) {
    fputs(calls_by_pointer(w) ? "pointer_to_f(" : "f(", w->out);
    for (uint32_t i = 1; i < w->count; i++) {
        fputs(i > 1 ? ", " : "", w->out);
        if (is_filler(w, i))
            fputc('0', w->out);
        else
            write_sent(w, i);
    }
    fputs(");\n", w->out);
}

static void define_tail_caller(const writer *w, const char *name) {
    write_declaration(w, 0, name);
    fprintf(w->out, "(void) {\n    %s", has_result(w) ? "return " : "");
    write_call(w);
    fputs("}\n", w->out);
}

// Up to the expression that yields the value.
static void start_receipt(const writer *w, uint32_t index) {
    fputs("    ", w->out);
    if (is_stored(w, index)) {
        fprintf(w->out, "received_%s = ", w->values[index].name);
    } else if (index > 0 || (has_result(w) && w->file != SOURCE_MINIMAL)) {
        write_declaration(w, index, w->values[index].name);
        fputs(" = ", w->out);
    }
}

static void start_callee(const writer *w, const char *name) {
    uint32_t named = named_arg_count(w->signature);
    write_prototype(w, name);
    fputs(" {\n", w->out);
    for (uint32_t i = 1; i <= named; i++)
        if (is_stored(w, i))
            fprintf(w->out, "    received_%s = %s;\n", w->values[i].name, w->values[i].name);
    if (!w->signature->vararg_count)
        return;
    fprintf(w->out, "    va_list rest;\n    va_start(rest, %s);\n", w->values[named].name);
    for (uint32_t i = named + 1; i < w->count; i++) {
        start_receipt(w, i);
        fprintf(w->out, "va_arg(rest, %s);\n", w->values[i].type);
    }
    fputs("    va_end(rest);\n", w->out);
}

static void write_argument_checks(const writer *w) {
    for (uint32_t i = 1; i < w->count; i++)
        fputs(w->values[i].literal.checks, w->out);
}

static void end_callee(const writer *w) {
    if (has_result(w)) {
        fputs("    return ", w->out);
        write_sent(w, 0);
        fputs(";\n", w->out);
    }
    fputs("}\n", w->out);
}

// ---- The files

static void write_test_call(const writer *w) {
    if (is_guest(w->recipe, SIDE_CALLER)) {
        fputs("    call_f();\n", w->out);
        return;
    }
    start_receipt(w, 0);
    if (w->recipe->shape == SHAPE_TAIL)
        fputs("tail_call();\n", w->out);
    else
        write_call(w);
}

static void write_test(const writer *w, const char *head) {
    fprintf(w->out, "\n%s(void) {\n", head);
    write_layout_lines(w->out, w->recipe, w->printer, SOURCE_CALLER);
    begin_pressure(w->out, w->failure, SIDE_CALLER);
    write_test_call(w);
    end_pressure(w->out, w->failure, true);
    if (w->recipe->stores_whole)
        fputs("    check_arguments();\n", w->out);
    fputs(w->values[0].literal.checks, w->out);
    fputs("    return failed;\n}\n", w->out);
}

static void write_caller(const writer *w) {
    if (is_guest(w->recipe, SIDE_CALLER))
        fputs("void call_f(void);\n", w->out);
    else
        declare_f(w);
    fputs(w->recipe->stores_whole ? "void check_arguments(void);\n\n" : "\n", w->out);
    declare_checking(w);
    fputs("int failed;\n", w->out);
    define_received(w, 0, 1);
    define_sent(w, 1, w->count);
    define_pressure(w->out, w->failure);
    if (w->recipe->shape == SHAPE_TAIL && !is_guest(w->recipe, SIDE_CALLER)) {
        fputs("\n__attribute__((noinline)) ", w->out);
        define_tail_caller(w, "tail_call");
    }
    uint32_t depths = count_stack_depths(w->recipe);
    write_test(w, depths > 1 ? "__attribute__((noinline)) int test" : main_head(w->recipe));
    if (depths > 1)
        write_main_at_depths(w->out, w->recipe, depths);
}

static void define_f(const writer *w) {
    start_callee(w, "f");
    write_alignment_check(w->out, w->recipe);
    if (!w->recipe->stores_whole)
        write_argument_checks(w);
    begin_pressure(w->out, w->failure, SIDE_CALLEE);
    end_pressure(w->out, w->failure, false);
    end_callee(w);
}

static void write_callee(const writer *w) {
    declare_checking(w);
    long start = ftell(w->out);
    write_layout_lines(w->out, w->recipe, w->printer, SOURCE_CALLEE);
    define_received(w, 1, w->count);
    define_sent(w, 0, has_result(w));
    define_pressure(w->out, w->failure);
    if (!is_guest(w->recipe, SIDE_CALLEE)) {
        fputs(ftell(w->out) > start ? "\n" : "", w->out);
        define_f(w);
    }
    // Checks inside f() would change how it is compiled, and can hide the fault.
    if (w->recipe->stores_whole) {
        fputs("\nvoid check_arguments(void) {\n", w->out);
        write_argument_checks(w);
        fputs("}\n", w->out);
    }
}

static void write_minimal_caller(const writer *w) {
    if (w->recipe->shape == SHAPE_TAIL) {
        define_tail_caller(w, "caller");
        return;
    }
    fputs("volatile int after_call;\n\nvoid caller(void) {\n", w->out);
    begin_pressure(w->out, w->failure, SIDE_CALLER);
    start_receipt(w, 0);
    write_call(w);
    end_pressure(w->out, w->failure, false);
    fputs("    after_call = 0; // not a tail call\n}\n", w->out);
}

static void write_minimal_call(const writer *w) {
    declare_f(w);
    for (uint32_t i = !has_result(w); i < w->count; i++) {
        if (is_filler(w, i))
            continue;
        fputs("extern ", w->out);
        write_variable(w, i, "sent");
        fputs(";\n", w->out);
    }
    define_received(w, 0, w->count);
    define_pressure(w->out, w->failure);
    fputc('\n', w->out);
    write_minimal_caller(w);
    fputc('\n', w->out);
    start_callee(w, "callee");
    begin_pressure(w->out, w->failure, SIDE_CALLEE);
    end_pressure(w->out, w->failure, false);
    end_callee(w);
}

static void write_minimal(const writer *w) {
    if (kind_of(w->failure) != FAULT_LAYOUT) {
        write_minimal_call(w);
        return;
    }
    fputs("void " LAYOUT_FUNCTION "(volatile unsigned *number, void *object) {\n", w->out);
    write_layout_lines(w->out, w->recipe, w->printer, SOURCE_MINIMAL);
    fputs("}\n", w->out);
}

static void write_preamble(const writer *w) {
    if (w->file != SOURCE_CALLER && w->signature->vararg_count)
        fputs("#include <stdarg.h>\n", w->out);
    if (kind_of(w->failure) == FAULT_LAYOUT)
        fputs("#include <stddef.h>\n", w->out);
    if (abi_signature_features(w->signature) & FEATURE_BIT(FEATURE_FLOAT128))
        fputs(cdecl_float128_preamble, w->out);
    for (uint32_t i = 0; i < w->count; i++)
        w->values[i].type = cdecl_define(w->printer, type_of(w, i));
    fputs(ftell(w->out) > 0 ? "\n" : "", w->out);
}

static void make_values(const writer *w) {
    const recipe *recipe = w->recipe;
    literal_maker maker = {.machine = &recipe->machine,
                           .printer = w->printer,
                           .own_names = recipe->naming == NAMES_OWN,
                           .variant = recipe->variant,
                           .negative = recipe->negative,
                           .reals_as_bytes = !has_libc(recipe)};
    for (uint32_t i = 0; i < w->count; i++) {
        value *value = &w->values[i];
        value->name =
            maker.own_names || i == 0 ? value_name(w->signature, i) : format_text("a%u", i - 1);
        char *checked = format_text("%s%s", recipe->stores_whole ? "received_" : "", value->name);
        value->literal = make_literal(&maker, type_of(w, i), value->name, checked);
        free(checked);
    }
}

// ---- Guests

// A library has no assembly to show.
const toolchain *guest_of(const recipe *recipe, source_file file) {
    const toolchain *found = NULL;
    if (file == SOURCE_GUEST_MINIMAL) {
        unsigned involved = recipe->exhibit->outcome.ran | failure_of(recipe)->toolchains;
        for (size_t t = 0; t < MAX_TOOLCHAINS; t++)
            if (involved & BIT(t) &&
                harness_toolchain(recipe->harness, t)->language == LANGUAGE_RUST)
                found = harness_toolchain(recipe->harness, t);
    } else if (file >= SOURCE_GUEST_CALLER &&
               is_guest(recipe, (side)(file - SOURCE_GUEST_CALLER))) {
        found = toolchain_of(recipe, recipe->builds[file - SOURCE_GUEST_CALLER]);
    }
    return found;
}

bool has_source(const recipe *recipe, source_file file) {
    return file < SOURCE_GUEST_CALLER || guest_of(recipe, file);
}

char *source_name(const recipe *recipe, source_file file) {
    const toolchain *guest = guest_of(recipe, file);
    return format_text("%s%s", source_stems[file], guest ? source_suffix(guest) : ".c");
}

// It takes the place of what has been written so far.
static void write_guest(const writer *w) {
    static void (*const writers[LANGUAGE_COUNT])(const guest_writer *) = {
        [LANGUAGE_RUST] = write_rust_sides, [LANGUAGE_LIBFFI] = write_libffi_side};
    guest_variable *variables = allocate(w->count, sizeof *variables);
    for (uint32_t i = 0; i < w->count; i++)
        variables[i] = (guest_variable){w->values[i].name, w->values[i].literal.carrier};
    unsigned sides = w->file == SOURCE_GUEST_MINIMAL ? BIT(SIDE_CALLER) | BIT(SIDE_CALLEE)
                                                     : BIT(w->file - SOURCE_GUEST_CALLER);
    rewind(w->out);
    writers[guest_of(w->recipe, w->file)->language](
        &(guest_writer){w->out, w->recipe, w->signature, variables, sides});
    fputc('\0', w->out);
    free(variables);
}

// ---- Any file

char *source_text(const recipe *recipe, source_file file) {
    static void (*const write_body[])(const writer *) = {write_caller, write_callee, write_minimal,
                                                         write_guest,  write_guest,  write_guest};
    text_buffer text;
    writer w = {.out = text_open(&text),
                .recipe = recipe,
                .file = file,
                .signature = &recipe->exhibit->specimen.signature,
                .failure = failure_of(recipe),
                .count = recipe->placement->arg_count + 1};
    w.printer = cdecl_printer_new(w.out, recipe->naming);
    w.values = allocate(w.count, sizeof *w.values);
    write_preamble(&w);
    make_values(&w);
    write_body[file](&w);
    for (uint32_t i = 0; i < w.count; i++) {
        free(w.values[i].name);
        literal_free(&w.values[i].literal);
    }
    free(w.values);
    cdecl_printer_free(w.printer);
    return text_close(&text);
}

bool write_sources(const recipe *recipe, const char *folder, problem *problem) {
    bool written = true;
    for (source_file file = 0; written && file < SOURCE_COUNT; file++) {
        if (!has_source(recipe, file))
            continue;
        char *name = source_name(recipe, file), *path = format_text("%s/%s", folder, name);
        char *text = source_text(recipe, file);
        written = file_replace(path, text, problem);
        free(text);
        free(path);
        free(name);
    }
    return written && (has_libc(recipe) || write_start_files(recipe, folder, problem));
}
