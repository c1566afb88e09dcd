#include "harness/emit/source.h"

#include "lowering/convention.h"

#include <assert.h>

enum { SITES_IN_GROUP = 16 };

void print_symbol(FILE *out, const test *test, size_t toolchain, size_t level, uint32_t role) {
    fprintf(out, "cc%zu_%zu_", toolchain, level);
    if (role == SHAPE_GROUPED)
        fprintf(out, GROUP_MARK "%u", test->builds[toolchain][level].group);
    else if (role < SHAPE_COUNT) // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): no wrap
        fprintf(out, "%s_" TEST_MARK "%u", shape_names[role], test->number);
    else if (role < ROLE_FIRST_IMAGE)
        fprintf(out, "%s_" TEST_MARK "%u", role == ROLE_CALLEE ? "callee" : "layout", test->number);
    else
        fprintf(out, "bits%u_" TEST_MARK "%u", role - ROLE_FIRST_IMAGE, test->number);
}

void print_forwarder(FILE *out, const test *test, size_t toolchain, call_shape shape) {
    fprintf(out, "cc%zu_to_%s_" TEST_MARK "%u", toolchain, shape_names[shape], test->number);
}

// An integer that is carried keeps the test's type, by whose sign it is judged.
static void take_spelling(writer *w, const abi_signature *spelling) {
    w->signature = spelling;
    for (uint32_t i = 0; i <= named_arg_count(spelling); i++)
        if (!w->values[i].carrier)
            w->values[i].type = i ? spelling->args[i - 1].type : spelling->result;
}

void turn_to_test(writer *w, const test *test) {
    assert(test->value_count <= COUNT_OF(w->values));
    w->test = test;
    w->signature = signature_of(test);
    w->count = test->value_count;
    w->local = (operand){.given.offset = test->locals, .got.offset = test->got_offset};
    for (uint32_t i = 0; i < w->count; i++) {
        const slot *slot = &test->slots[i];
        w->values[i] = (operand){.type = slot->type,
                                 .narrow = slot->narrow,
                                 .carrier = slot->carried ? slot->size : 0,
                                 .given.offset = slot->given,
                                 .got.offset = slot->got,
                                 .kept.offset = slot->kept,
                                 .is_kept = keeps_copy(test, i)};
    }
    if (w->unit && test->subject->spellings[w->unit->toolchain])
        take_spelling(w, test->subject->spellings[w->unit->toolchain]);
}

static char *symbol_for(const writer *w, const test *test, uint32_t role) {
    text_buffer text;
    print_symbol(text_open(&text), test, w->unit->toolchain, w->unit->level, role);
    return text_close(&text);
}

static void write_caller(writer *w, const emitter *emitter, call_shape shape) {
    text_buffer forwarder;
    print_forwarder(text_open(&forwarder), w->test, w->unit->toolchain, shape);
    char *name = symbol_for(w, w->test, shape), *callee = text_close(&forwarder);
    w->has_local = shape == SHAPE_POINTER;
    emitter->write_caller(w, name, shape,
                          shape < SHAPE_DIRECT ? NULL
                          : w->unit->callee    ? w->unit->callee
                                               : callee);
    free(callee);
    free(name);
}

static void write_callee(writer *w, const emitter *emitter) {
    char *name = symbol_for(w, w->test, ROLE_CALLEE);
    if (w->test->callees & BIT(w->unit->toolchain))
        emitter->write_callee(w, name);
    free(name);
}

// gcc takes as long to switch between two ABIs as to compile ten functions, so most callees of the
// foreign one come together, at the end. Some must not, since a switch has faults of its own.
static bool comes_last(const writer *w) {
    return abi_conventions[w->signature->convention].is_foreign &&
           w->test->shapes[w->unit->toolchain] == BIT(SHAPE_GROUPED) &&
           w->unit->count > SITES_IN_GROUP && !w->unit->has_lone_sites;
}

static void write_last_callees(writer *w, const emitter *emitter) {
    for (size_t i = 0; i < w->unit->count; i++) {
        turn_to_test(w, w->unit->tests[i]);
        if (comes_last(w))
            write_callee(w, emitter);
    }
}

static void write_test(writer *w, const emitter *emitter) {
    if (emitter->start_signature)
        emitter->start_signature(w);
    if (!comes_last(w))
        write_callee(w, emitter);
    for (call_shape shape = SHAPE_POINTER; shape < SHAPE_COUNT; shape++)
        if (w->test->shapes[w->unit->toolchain] & BIT(shape))
            write_caller(w, emitter, shape);
}

static void write_group(writer *w, const emitter *emitter, test *const *tests, size_t count) {
    for (size_t i = 0; i < count; i++)
        tests[i]->builds[w->unit->toolchain][w->unit->level].group = tests[0]->number;
    char *name = symbol_for(w, tests[0], SHAPE_GROUPED);
    if (emitter->write_group)
        emitter->write_group(w, name, tests, count);
    else
        write_caller(w, emitter, SHAPE_GROUPED);
    free(name);
}

void write_unit(FILE *out, const emitter *emitter, const unit *unit) {
    writer w = {.out = out,
                .unit = unit,
                .types = unit->types,
                .pointer.offset = IO_CALLEE,
                .printer = cdecl_printer_new(out, NAMES_CANONICAL)};
    test *group[SITES_IN_GROUP];
    size_t grouped = 0;
    // A virtual machine refuses a whole function for one invalid call.
    bool groups = emitter->write_group && !unit->has_lone_sites &&
                  !is_virtual_machine(abi_types_target(unit->types));
    if (emitter->start_file)
        emitter->start_file(&w);
    for (size_t i = 0; i < unit->count; i++) {
        turn_to_test(&w, unit->tests[i]);
        write_test(&w, emitter);
        bool has_site = w.test->shapes[unit->toolchain] & BIT(SHAPE_GROUPED);
        // A caller may need some of the function's attributes.
        if (has_site && (w.signature->attributes || w.test->subject->has_own_group))
            write_group(&w, emitter, &unit->tests[i], 1);
        else if (has_site)
            group[grouped++] = unit->tests[i];
        if (grouped && (!groups || grouped == SITES_IN_GROUP || i + 1 == unit->count)) {
            write_group(&w, emitter, group, grouped);
            grouped = 0;
        }
    }
    write_last_callees(&w, emitter);
    if (emitter->end_file)
        emitter->end_file(&w);
    writer_free(&w);
}
