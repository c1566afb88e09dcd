#include "fixture.h"

#include "xcompile/toolchain/compile.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static toolchain open_for(const char *target, const char *label) {
    toolchain opened;
    problem problem = {0};
    if (!toolchain_open(&opened, platform_find(target), label, &problem))
        assert_string_equal(problem.message, "no problem");
    return opened;
}

static void assert_compiles(const toolchain *toolchain, const char *source, compile_status status,
                            const char *part) {
    write_text("in.c", source);
    compile_job job = {.level = '2', .source = "in.c", .object = "out.o"};
    compile_status got = toolchain_compile(toolchain, &job);
    assert_contains(job.diagnostics ? job.diagnostics : "", part);
    assert_int_equal(got, status);
    free(job.diagnostics);
}

// An unknown compiler, which passes its trial, and runs `body` when it is asked to compile in.c.
static toolchain open_mock(const char *body) {
    char *script =
        format_text("[ \"$3\" = in.c ] || exec riscv64-linux-gnu-gcc -U__GNUC__ \"$@\"\n%s", body);
    write_script("mock", script);
    free(script);
    return open_for("riscv64", "mock");
}

static void real_compilers_are_recognised_and_compile(void **state) {
    (void)state;
    write_script("wrapper", "exec \"$@\"");
    write_script("not-gcc", "exec clang-14 \"$@\"");
    static const struct {
        const char *target, *label, *family, *macro;
    } cases[] = {
        {"riscv64", "gcc", "gcc", "__riscv_float_abi_double"},
        {"riscv64", "gcc -mabi=lp64 -fshort-enums -fpack-struct", "gcc", "__riscv_float_abi_soft"},
        {"riscv64", "./not-gcc -march=rv64gcv", "clang", "__riscv_vector"},
        {"aarch64", "wrapper clang-19", "clang", "__ARM_NEON"},
        {"aarch64", "clang-14 -mllvm -global-isel -mllvm -global-isel-abort=0", "clang", "__ELF__"},
        {"x86_64", "gcc -mavx", "gcc", "__AVX__"},
        {"x86_64", "clang-14 -funsigned-char", "clang", "__CHAR_UNSIGNED__"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        toolchain opened = open_for(cases[i].target, cases[i].label);
        assert_string_equal(opened.label, cases[i].label);
        assert_string_equal(opened.family, cases[i].family);
        assert_true(toolchain_defines(&opened, cases[i].macro));
        assert_compiles(&opened, "int f(int a) { return a; }", COMPILE_DONE, "");
        toolchain_close(&opened);
    }
}

static void the_users_flags_win_except_for_the_level(void **state) {
    (void)state;
    toolchain clang = open_for("aarch64", "clang-14 -fpic -O0 -D 'TWO=1 + 1'");
    assert_string_equal(clang.flags, "-fpic -O0 -D 'TWO=1 + 1'");
    assert_memory_equal(clang.version, "14.0.", 5);
    assert_false(toolchain_defines(&clang, "TW"));
    assert_compiles(
        &clang, "_Static_assert(__PIC__ && __OPTIMIZE__ && !__STDC_HOSTED__ && TWO == 2, \"\");",
        COMPILE_DONE, "");
    toolchain_close(&clang);
}

static void bad_labels_are_explained(void **state) {
    (void)state;
    write_script("crasher", "kill -SEGV $$");
    static const struct {
        const char *label;
        int status;
        const char *part;
    } cases[] = {
        {" ", EXIT_BAD_INPUT, "names no compiler"},
        {"-O2", EXIT_BAD_INPUT, "names no compiler"},
        {"gcc 'open", EXIT_BAD_INPUT, "unfinished quote"},
        {"gcc -fbogus", EXIT_BAD_INPUT, "unrecognized command-line option '-fbogus'"},
        {"clang-14 -mllvm -bogus", EXIT_BAD_INPUT, "Unknown command line argument '-bogus'"},
        {"gcc -march=rv32gc -mabi=ilp32d", EXIT_BAD_INPUT, "does not compile for riscv64"},
        {"aarch64-linux-gnu-gcc", EXIT_BAD_INPUT, "does not compile for riscv64"},
        {"gcc-99", EXIT_COULD_NOT_CHECK, "package gcc-99"},
        {"clang-99 -O1", EXIT_COULD_NOT_CHECK, "package clang-99"},
        {"./absent", EXIT_COULD_NOT_CHECK, "cannot find the program ./absent"},
        {"crasher", EXIT_COULD_NOT_CHECK, "signal 11"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        toolchain opened;
        problem problem = {0};
        assert_false(toolchain_open(&opened, platform_find("riscv64"), cases[i].label, &problem));
        assert_problem(&problem, cases[i].status, cases[i].part);
    }
}

static void every_error_is_reported_with_its_line(void **state) {
    (void)state;
    text_buffer text;
    FILE *out = text_open(&text);
    for (int i = 0; i < 50; i++)
        fprintf(out, "int a%d[-1];\n", i);
    char *source = text_close(&text);
    command labels = {0};
    toolchain_labels(platform_find("riscv64"), NULL, &labels);
    assert_int_equal(labels.count, 2);
    for (size_t i = 0; i < labels.count; i++) {
        toolchain opened = open_for("riscv64", labels.words[i]);
        assert_compiles(&opened, source, COMPILE_REJECTED, "\nin.c:50:");
        toolchain_close(&opened);
    }
    command_free(&labels);
    free(source);
}

static void clangs_own_crashes_are_crashes(void **state) {
    (void)state;
    toolchain clang = open_for("riscv64", "clang-19");
    assert_compiles(&clang, "#pragma clang __debug llvm_fatal_error\n", COMPILE_CRASHED, "backend");
    assert_compiles(&clang, "#pragma clang __debug crash\n", COMPILE_CRASHED, "");
    toolchain_close(&clang);
}

static void a_crash_is_told_from_an_error(void **state) {
    (void)state;
    static const struct {
        const char *body;
        compile_status status;
        const char *part;
    } cases[] = {
        {"[ \"$*\" = '-O2 -c in.c -o out.o' ] && echo object >$TMPDIR/out.o", COMPILE_DONE, ""},
        {"exit 0", COMPILE_CRASHED, "no object"}, // the object of the row above is stale
        {": >out.o", COMPILE_CRASHED, "no object"},
        {"echo 'in.c:1: error: no' >&2; exit 1", COMPILE_REJECTED, "in.c:1: error: no"},
        {"exit 1", COMPILE_REJECTED, "status 1"},
        {"echo 'in.c:1: internal compiler error: x' >&2; exit 1", COMPILE_CRASHED, "internal"},
        {"kill -ABRT $$", COMPILE_CRASHED, "signal 6"},
        {"exit 139", COMPILE_CRASHED, "status 139"},
        {"exit 70", COMPILE_CRASHED, "status 70"},
        {"yes >&2", COMPILE_CRASHED, "too much output"},
        {"echo 'error in backend: No space left on device' >&2; exit 70", COMPILE_ABORTED, "space"},
        {"./absent", COMPILE_ABORTED, "not found"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        toolchain mock = open_mock(cases[i].body);
        assert_compiles(&mock, "", cases[i].status, cases[i].part);
        toolchain_close(&mock);
    }
}

// A function that is named in the diagnostics is suspected of the error.
static void a_note_on_the_abi_is_left_out(void **state) {
    (void)state;
    toolchain gcc = open_for("x86_64", "gcc");
    write_text("in.c", "struct S { float x; int : 0; float y; };\n"
                       "float noted(struct S s) { return s.y; }\n"
                       "void wrong(void) { __asm__(\"\" : : \"i\"(*(volatile int *)8)); }\n");
    compile_job job = {.level = '0', .source = "in.c", .object = "out.o"};
    assert_int_equal(toolchain_compile(&gcc, &job), COMPILE_REJECTED);
    assert_contains(job.diagnostics, "wrong");
    assert_null(strstr(job.diagnostics, "note"));
    free(job.diagnostics);
    toolchain_close(&gcc);
}

static void a_hang_is_a_crash(void **state) {
    (void)state;
    toolchain mock = open_mock("sleep 30");
    assert_string_equal(mock.family, "cc");
    assert_string_equal(mock.version, "unknown");
    mock.seconds = 0.1;
    assert_compiles(&mock, "", COMPILE_CRASHED, "timed out");
    toolchain_close(&mock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(real_compilers_are_recognised_and_compile),
        FOLDER_TEST(the_users_flags_win_except_for_the_level),
        FOLDER_TEST(bad_labels_are_explained),
        FOLDER_TEST(every_error_is_reported_with_its_line),
        FOLDER_TEST(clangs_own_crashes_are_crashes),
        FOLDER_TEST(a_crash_is_told_from_an_error),
        FOLDER_TEST(a_note_on_the_abi_is_left_out),
        FOLDER_TEST(a_hang_is_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
