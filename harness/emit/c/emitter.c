// Tests in C, which is standard C99 unless a type or a shape needs more; or in C++17.
//
// Values are not in the source: they are loaded from the io area, and stored there whole. That is
// what makes it quick to compile, and lets one compile serve every round.
#include "cdecl/attributes.h"
#include "harness/emit/c/cxx.h"
#include "harness/emit/c/functions.h"
#include "harness/emit/c/layout.h"
#include "harness/emit/c/libcall.h"
#include "harness/emit/c/va_list.h"
#include "harness/emit/source.h"

// Volatile accesses keep their order, so under pressure all of these are live at once, and take
// every register that the compiler thinks it may use.
static void write_locals(const writer *w, bool loading) {
    const test *test = w->test;
    for (uint32_t at = 0, size; at < test->locals_size; at += size) {
        static const char *const types[2][2] = {{"int", "long long"}, {"float", "double"}};
        abi_bank bank = at < 8 * PRESSURE_INTEGERS ? ABI_BANK_GENERAL : ABI_BANK_FLOAT;
        size = test->local_size[bank];
        const char *type = types[bank][size == 8];
        if (loading)
            fprintf(w->out, "%s %s v%u = IO(volatile %s, %u);\n",
                    test->is_crowded ? "register" : "volatile", type, at, type, test->locals + at);
        else
            fprintf(w->out, "IO(volatile %s, %u) = v%u;\n", type, test->got_offset + at, at);
    }
}

static void mark_lines(const writer *w) {
    fprintf(w->out, "#line 1 \"" TEST_MARK "%u\"\n", w->test->number);
}

static void write_callee(writer *w, const char *name) {
    mark_lines(w);
    if (w->signature->attributes && !is_method(w->signature))
        c_declare_function(w, name, false);
    c_start_callee(w, name);
    for (uint32_t i = 1; w->test->writes_parameters && i < w->count; i++)
        c_spoil_parameter(w, i);
    if (w->test->error)
        fprintf(w->out, "*a%u = IO(void *, %u);\n", w->test->error - 1, w->test->locals);
    if (w->test->has_clobbering_call)
        fprintf(w->out, "IO(function, %d)();\n", IO_CLOBBERING_CALL);
    if (w->test->under_pressure) {
        write_locals(w, true);
        write_locals(w, false);
    }
    c_end_callee(w);
}

// ---- Callers

static void write_copy(const writer *w, uint32_t value) {
    fprintf(w->out, "{ %s copy = ", c_type(w, value));
    c_load(w, value);
    fputs(";\n", w->out);
    c_start_store(w, value);
    fputs("copy", w->out);
    c_end_store(w, value);
    fputs("}\n", w->out);
}

// The compiler does not know what these do, so it takes no more care than it would for a signal.
static void write_signal(const writer *w) {
    const abi_target *target = w->test->machine.target;
    for (uint32_t depth = 4; depth <= BELOW_STACK_SIZE; depth += 4) {
        fputs("__asm__ volatile(\"", w->out);
        fprintf(w->out, platform_find(target->name)->store_below_stack, target->red_zone + depth);
        fputs("\");\n", w->out);
    }
}

// A control has no call. A constant that reads back wrongly is shown by spoiling a local.
static void write_among_locals(const writer *w) {
    control control = w->test->subject->control;
    write_locals(w, true);
    if (control != CONTROL_NONE)
        cxx_start_counting(w);
    if (control == CONTROL_NONE)
        c_write_call(w, NULL, true);
    if (control == CONTROL_SIGNAL)
        write_signal(w);
    if (control == CONTROL_INITIALISERS)
        write_c_image_checks(w, "v0 = ~v0;");
    for (uint32_t i = !has_result(w); control == CONTROL_VALUES && i < w->count; i++)
        write_copy(w, i);
    write_locals(w, false);
}

// The inner function is called through a volatile pointer, so that it is not inlined.
static void write_in_tail_position(const writer *w, const char *name, const char *callee) {
    char *inner = format_text("inner_" TEST_MARK "%u", w->test->number);
    fputs("static ", w->out);
    c_write_tail_caller(w, inner, callee);
    c_print_caller_attributes(w);
    fprintf(w->out, "void %s(void) {\n%s (*volatile inner)(void) = %s;\n", name, c_type(w, 0),
            inner);
    cxx_start_counting(w);
    c_start_store(w, 0);
    fputs("inner()", w->out);
    c_end_store(w, 0);
    fputs("}\n", w->out);
    free(inner);
}

static void write_caller(writer *w, const char *name, call_shape shape, const char *callee) {
    if (shape == SHAPE_WEAK && w->is_cxx) // no pragma finds a name in a namespace
        fputs("__attribute__((weak)) ", w->out);
    if (callee && !is_libcall(w->signature))
        c_declare_function(w, callee, false);
    if (shape == SHAPE_WEAK && !w->is_cxx)
        fprintf(w->out, "#pragma weak %s\n", callee);
    if (w->signature->relay.tail) {
        c_write_tail_caller(w, name, callee);
    } else if (shape == SHAPE_TAIL) {
        write_in_tail_position(w, name, callee);
    } else {
        c_print_caller_attributes(w);
        fprintf(w->out, "void %s(void) {\n", name);
        if (callee)
            c_write_call(w, callee, false);
        else
            write_among_locals(w);
        fputs(callee ? "SITE = 0;\n}\n" : "}\n", w->out); // keeps the call out of tail position
    }
}

static void write_group(writer *w, const char *name, test *const *tests, size_t count) {
    fputs("#line 1 \"group\"\n", w->out);
    turn_to_test(w, tests[0]);
    c_print_caller_attributes(w);
    fprintf(w->out, "void %s(void) {\nswitch (SITE) {\n", name);
    for (size_t i = 0; i < count; i++) {
        turn_to_test(w, tests[i]);
        mark_lines(w);
        fprintf(w->out, "case %u: ", w->test->number);
        c_write_call(w, NULL, false);
        fputs("break;\n", w->out);
    }
    fputs("}\n}\n", w->out);
}

// ---- Declarations

static void start_signature(writer *w) {
    mark_lines(w);
    if (abi_signature_features(w->signature) & FEATURE_BIT(FEATURE_EXTERNREF))
        fputs("__externref_t abifuzz_to_reference(unsigned);\nunsigned "
              "abifuzz_to_handle(__externref_t);\n",
              w->out);
    c_define_types(w);
    if (w->unit->level == first_level(w->test))
        write_c_layout(w);
    if (passes_va_list(w->signature))
        c_write_variadic_function(w, NULL);
}

static feature_set features_in(const unit *unit) {
    feature_set features = 0;
    for (size_t i = 0; i < unit->count; i++)
        features |= abi_signature_features(signature_of(unit->tests[i]));
    return features;
}

// The io area is named by its address. Given a char array, gcc would load it byte by byte.
static void start_file(writer *w) {
    feature_set features = features_in(w->unit);
    cdecl_spare_headers(w->printer);
    if (features & FEATURE(LIBCALL))
        fputs(HALF_PREAMBLE, w->out);
    fprintf(w->out,
            "%s#include <stddef.h>\n%s"
            "typedef void (*function)(void);\n"
            "#define IO(type, offset) (*(type *)(%#xUL + offset))\n"
            "#define CALLEE IO(function, %d)\n#define SITE IO(volatile unsigned, %d)\n",
            features & FEATURE_BIT(FEATURE_VARARGS) ? "#include <stdarg.h>\n" : "",
            features & FEATURE_BIT(FEATURE_FLOAT128) ? cdecl_float128_preamble : "", ARENA_ADDRESS,
            IO_CALLEE, IO_SITE);
}

// ---- As C++

static void start_cxx_file(writer *w) {
    const unit *unit = w->unit;
    char *scope = format_text("cc%zu_%zu_%u", unit->toolchain, unit->level, unit->tests[0]->number);
    w->is_cxx = true;
    cdecl_define_functions(w->printer);
    start_file(w);
    cxx_start_file(w->out, w->types, features_in(unit), scope);
    free(scope);
}

static void end_cxx_file(writer *w) {
    cxx_end_file(w->out, w->types, features_in(w->unit), "");
}

// What C++ reads otherwise than C does, or not at all.
static obstacle obstacle_in_cxx(const abi_types *types, const abi_type *type) {
    if (is_record(type) && !is_class(type) && abi_is_memberless(type))
        return (obstacle){"a struct that has a size only in C++",
                          type->count ? FEATURE_ZERO_WIDTH : FEATURE_EMPTY};
    if (is_record(type) && !is_class(type) && abi_types_target(types)->data.microsoft_records &&
        abi_has_no_data(type))
        return (obstacle){"a struct with no data, whose size differs in C++", FEATURE_ZERO_LENGTH};
    if (cdecl_lists_attribute(type->attributes, "transparent_union"))
        return (obstacle){"a transparent union", FEATURE_ATTRIBUTE};
    obstacle found = {0};
    for (uint32_t i = 0; is_record(type) && i < type->count && !found.what; i++) {
        const abi_member *member = &type->members[i];
        if (is_anonymous(member) && member->aligned)
            return (obstacle){"an aligned anonymous member", FEATURE_ALIGNED};
        if (member->unnamed && member->type->kind == ABI_ENUM) // `enum E :3` starts a definition
            return (obstacle){"an unnamed bit-field of an enum", FEATURE_ENUM};
        if (member->bitfield && uses_feature(member->type, FEATURE_WIDE_BITINT))
            return (obstacle){"a constant with a bit-field of a wide _BitInt", FEATURE_WIDE_BITINT};
        found = obstacle_in_cxx(types, member->type);
    }
    return type->element && !type->spelling ? obstacle_in_cxx(types, type->element) : found;
}

#define EITHER_LANGUAGE                                                                            \
    .shapes = ALL_SHAPES, .defines_variadic = true, .writes_program = true,                        \
    .plain_code_flag = "-fno-pic", .start_signature = start_signature,                             \
    .write_callee = write_callee, .write_caller = write_caller, .write_group = write_group
#define AS_CXX                                                                                     \
    EITHER_LANGUAGE, .obstacle_in = obstacle_in_cxx, .start_file = start_cxx_file,                 \
        .end_file = end_cxx_file

const emitter c_emitter = {.language = LANGUAGE_C, EITHER_LANGUAGE, .start_file = start_file};
const emitter c_as_cxx_emitter = {.language = LANGUAGE_C, AS_CXX};
const emitter cxx_emitter = {.language = LANGUAGE_CXX, AS_CXX};
