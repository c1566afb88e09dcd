// A reproducer made of the very functions that failed in the harness, for a fault that is lost when
// they are written in any other way. Its caller.c fills the io area and makes the call, and its
// callee.c holds the bytes of each round.
#include "harness/emit/c/cxx.h"
#include "harness/emit/program.h"
#include "harness/emit/source.h"

#include <string.h>

enum { BYTES_IN_LINE = 24 };

typedef struct {
    subject subject;
    outcome outcome;
    test test;
} lone_test;

// A crash in a compiler has no shape, so it takes them all.
static void start_test(lone_test *lone, const program *program) {
    unsigned shapes = program->failure->shapes & -program->failure->shapes;
    bool is_crash = kind_of(program->failure) == FAULT_COMPILER;
    *lone = (lone_test){.subject = {*program->signature, .shapes = is_crash ? ALL_SHAPES
                                                                   : shapes ? shapes
                                                                            : BIT(SHAPE_GROUPED)}};
    lone->test = (test){.subject = &lone->subject, .outcome = &lone->outcome};
    test_start(&lone->test, program->harness);
}

static char *symbol_of(const program *program, const test *test, side side) {
    size_t toolchain = program->toolchains[side];
    uint32_t role =
        side == SIDE_CALLEE ? ROLE_CALLEE : (uint32_t)__builtin_ctz(test->shapes[toolchain]);
    text_buffer name;
    print_symbol(text_open(&name), test, toolchain, side, role);
    return text_close(&name);
}

// The side stands for the level in names. Only the first level, the caller's, has a layout table.
static void write_side(FILE *out, const program *program, test *test, side side) {
    size_t toolchain = program->toolchains[side];
    char *callee = symbol_of(program, test, SIDE_CALLEE);
    if (side == SIDE_CALLER)
        test->callees = 0;
    else
        test->shapes[toolchain] = 0;
    write_unit(out, program->emitters[side],
               &(unit){toolchain, side, &test, 1, program->types, .callee = callee});
    free(callee);
}

// ---- The bytes

static void write_bytes(FILE *out, const char *name, const test *test, const uint8_t *bytes) {
    fprintf(out, "const char %s[] =", name);
    for (size_t i = 0; i < (size_t)test->rounds * test->io_size; i++)
        fprintf(out, "%s\\%o", i % BYTES_IN_LINE ? "" : i ? "\"\n    \"" : "\n    \"", bytes[i]);
    fputs("\";\n", out);
}

// What the judge of a pair compares: each value's own bits, or all of a widened one.
static uint8_t *bits_that_count(const test *test) {
    uint8_t *mask = allocate(test->rounds, test->io_size);
    for (uint32_t round = 0; round < test->rounds; round++) {
        for (uint32_t i = 0; i < test->value_count; i++) {
            const slot *slot = &test->slots[i];
            uint8_t *got = mask + (size_t)round * test->io_size + slot->got;
            if (slot->carried)
                memset(got, UINT8_MAX, slot->size);
            else
                memcpy(got, value_mask(test, round, i), slot->size);
        }
    }
    return mask;
}

static void write_rounds(FILE *out, const program *program, const test *test) {
    uint8_t *mask = bits_that_count(test);
    fputs("// For each round: the memory before the call, after it, and which bits count.\n", out);
    write_bytes(out, "before", test, test->initial);
    write_bytes(out, "after", test, test->expected);
    write_bytes(out, "counts", test, mask);
    fputs(program->has_libc ? "" : "void set_callee_bytes(void) {}\n", out);
    free(mask);
}

// ---- The main program

static void write_declarations(FILE *out, const program *program, const test *test) {
    fprintf(out,
            "%s// The caller and the callee load their values from fixed addresses, and store them "
            "there.\n"
            "#define IO ((volatile char *)%#x)\n#define FUNCTION(offset) (*(void (*volatile "
            "*)(void))(IO + offset))\n"
            "enum { SIZE = %u, ROUNDS = %u };\nextern const char before[], after[], counts[];\n"
            "static void nothing(void) {}\n",
            program->has_libc ? "#include <stdio.h>\n#include <sys/mman.h>\n"
                              : "void set_caller_bytes(void) {}\n",
            ARENA_ADDRESS, test->io_size, test->rounds);
}

// A control has no call, and so starts from what the call should leave.
static void write_main(FILE *out, const program *program, const test *test) {
    char *caller = symbol_of(program, test, SIDE_CALLER),
         *callee = symbol_of(program, test, SIDE_CALLEE);
    write_declarations(out, program, test);
    fprintf(out, "void %s(void), %s(void);\n\n%s", caller, callee,
            program->has_libc ? "int main(void) {\n    mmap((void *)IO, SIZE, PROT_READ | "
                                "PROT_WRITE, MAP_FIXED | MAP_PRIVATE | MAP_ANON, -1, 0);\n"
                              : "int program(void) {\n");
    fprintf(out,
            "    for (int at = 0; at < ROUNDS * SIZE; at += SIZE) {\n"
            "        for (int i = 0; i < SIZE; i++)\n            IO[i] = %s[at + i];\n"
            "        FUNCTION(%d) = %s;\n        FUNCTION(%d) = 0; // the first call site\n        "
            "FUNCTION(%d) = nothing;\n"
            "        %s();\n"
            "        for (int i = 0; i < SIZE; i++)\n"
            "            if ((IO[i] ^ after[at + i]) & counts[at + i])\n"
            "                return %s1;\n    }\n    return 0;\n}\n",
            program->is_control ? "after" : "before", IO_CALLEE, callee, IO_SITE,
            IO_CLOBBERING_CALL, program->is_control ? "nothing" : caller,
            program->has_libc ? "printf(\"" FAILURE_MARK "byte %d\\n\", i), " : "");
    free(callee);
    free(caller);
}

void write_test_program(FILE *out, const program *program, source_file file) {
    lone_test lone;
    start_test(&lone, program);
    test_make_rounds(&lone.test, program->harness);
    bool is_wrapped = program->is_cxx && file <= SOURCE_CALLEE;
    if (is_wrapped) {
        cxx_start_file(out, program->types, 0, NULL);
        fputs("extern const char before[], after[], counts[];\n", out);
    }
    if (file == SOURCE_CALLER)
        write_main(out, program, &lone.test);
    else if (file == SOURCE_CALLEE)
        write_rounds(out, program, &lone.test);
    else
        write_side(out, program, &lone.test,
                   file == SOURCE_FOREIGN_CALLER ? SIDE_CALLER : SIDE_CALLEE);
    if (is_wrapped)
        cxx_end_file(out, program->types, 0, NULL);
    test_finish(&lone.test);
    outcome_free(&lone.outcome);
}
