// Reducing, grouping and known findings, on toolchains with scripted faults.
#include "scripted.h"

#include "cdecl/print.h"
#include "fuzz/signature/rewrite.h"
#include "harness/runtime/plan.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

enum { GCC = BIT(0), CLANG = BIT(1), CALLER = BIT(SIDE_CALLER), CALLEE = BIT(SIDE_CALLEE) };

static const char *const usual[] = {"gcc 12", "clang 22", NULL};
static const abi_rule first_rule = {.id = "test.first", .text = ""};
static const abi_rule second_rule = {.id = "test.second", .text = ""};
static const abi_register s1 = {"s1", ABI_BANK_GENERAL, 9, 8}, s2 = {"s2", ABI_BANK_GENERAL, 18, 8};

#define HOLLOW "struct S { int n; int :0; };\n"
#define SMALL HOLLOW "void f(struct S s);\n"
// It has all that SMALL has, and a double too.
#define LARGER "struct T { double d; int :0; };\nvoid g(char c, struct T t, float x);\n"

// ---- What the faults strike

static bool has(const abi_signature *signature, uint32_t value, feature wanted) {
    return uses_feature(value_type(signature, value), wanted);
}

static bool zero_width(const abi_signature *signature, uint32_t value) {
    return has(signature, value, FEATURE_ZERO_WIDTH);
}

static bool zero_width_and_double(const abi_signature *signature, uint32_t value) {
    return zero_width(signature, value) && has(signature, value, FEATURE_DOUBLE);
}

static bool any_union(const abi_signature *signature, uint32_t value) {
    return has(signature, value, FEATURE_UNION);
}

static bool after_zero_width(const abi_signature *signature, uint32_t value) {
    return value > 1 && zero_width(signature, value - 1);
}

static bool struct_after_zero_width(const abi_signature *signature, uint32_t value) {
    return after_zero_width(signature, value) && is_record(value_type(signature, value));
}

// ---- What they show

#define SHOWS(symptom_, sides_, ...)                                                               \
    {.verdict = VERDICT_DEPARTS, .symptom = SYMPTOM_##symptom_, .sides = (sides_), __VA_ARGS__}
#define MOVES(sides, move) SHOWS(MISPLACED, sides, .fingerprint.effect = (move))
#define EXTENDS(seen) SHOWS(NOT_EXTENDED, CALLER, .rule = &first_rule, .fingerprint.effect = (seen))
#define LAYS_OUT(rule_, fact) SHOWS(LAYOUT, 0, .rule = &(rule_), .fingerprint.effect = (fact))
#define DIES(sides, signal_, access)                                                               \
    SHOWS(CRASH, sides, .fingerprint = {.effect = (access), .signal = (signal_)})
#define CRASHES(...)                                                                               \
    {                                                                                              \
        VERDICT_COMPILER_CRASH, SYMPTOM_COMPILER_CRASH, .fingerprint = {.message = __VA_ARGS__ }   \
    }
#define DISAGREES(rule, move)                                                                      \
    {                                                                                              \
        VERDICT_UNSPECIFIED, SYMPTOM_MISPLACED, .sides = BIT(SIDE_PAIR), .fingerprint = {          \
            .effect = (move),                                                                      \
            .unspecified = {&(rule)}                                                               \
        }                                                                                          \
    }

#define FAILS_ITSELF(rule)                                                                         \
    SHOWS(MISPLACED, BIT(SIDE_PAIR), .breaks_itself = true,                                        \
          .fingerprint = {.effect = MOVE_LOST, .unspecified = {&(rule)}})

// For each thing that a fingerprint holds: a known fault, and one that differs just in that.
static const failure twins[][2] = {
    {MOVES(CALLER | CALLEE, MOVE_TO_GENERAL), MOVES(CALLER | CALLEE, MOVE_TO_STACK)},
    {MOVES(CALLER | CALLEE, MOVE_TO_GENERAL), MOVES(CALLER | CALLEE, MOVE_TO_REFERENCE)},
    {MOVES(CALLEE, MOVE_LATER_SLOT), MOVES(CALLEE, MOVE_LOST)},
    {MOVES(CALLEE, MOVE_LOST), MOVES(CALLER, MOVE_LOST)},
    {EXTENDS(SEEN_UNEXTENDED), EXTENDS(SEEN_ZERO_EXTENDED)},
    {LAYS_OUT(first_rule, LAYOUT_SIZE), LAYS_OUT(first_rule, LAYOUT_OFFSET)},
    {LAYS_OUT(first_rule, LAYOUT_SIZE), LAYS_OUT(second_rule, LAYOUT_SIZE)},
    {SHOWS(CLOBBERED, CALLEE, .reg = &s1), SHOWS(CLOBBERED, CALLEE, .reg = &s2)},
    {SHOWS(CLOBBERED, CALLEE, .reg = &s1), SHOWS(CLOBBERED, CALLER, .reg = &s1)},
    {SHOWS(STACK_MOVED, CALLEE, .rule = &first_rule),
     SHOWS(STACK_MOVED, CALLER, .rule = &first_rule)},
    {DIES(CALLEE, 11, ACCESS_UNMAPPED), DIES(CALLER, 11, ACCESS_UNMAPPED)},
    {DIES(CALLEE, 11, ACCESS_UNMAPPED), DIES(CALLEE, 11, ACCESS_MALFORMED)},
    {DIES(CALLEE, END_ILLEGAL, EFFECT_NONE), DIES(CALLEE, END_HUNG, EFFECT_NONE)},
    {DIES(CALLEE, 11, ACCESS_UNMAPPED), MOVES(CALLEE, MOVE_LOST)},
    {CRASHES("dies in Greedy Register Allocator"), CRASHES("Cannot select")},
    {DISAGREES(first_rule, MOVE_TO_STACK), DISAGREES(first_rule, MOVE_TO_GENERAL)},
    {DISAGREES(first_rule, MOVE_TO_STACK), DISAGREES(second_rule, MOVE_TO_STACK)},
    {FAILS_ITSELF(first_rule), FAILS_ITSELF(second_rule)},
};

static scripted_fault clang_fault(bool (*strikes)(const abi_signature *, uint32_t), failure shows) {
    bool names_value = shows.symptom <= SYMPTOM_MISEXTENDED && kind_of(&shows) != FAULT_COMPILER;
    return (scripted_fault){strikes, shows, CLANG, .names_no_value = !names_value};
}

// ---- Runs

static case_list cases_from(char *text) {
    case_list cases = {0};
    problem problem = {0};
    assert_true(case_parse_forms(&cases, "case.h", text, &problem));
    return cases;
}

// The case that a run with just this fault writes.
static case_list case_of(scripted_fault fault) {
    script s;
    script_open(&s, "riscv64", usual);
    s.faults = &fault;
    s.fault_count = 1;
    script_check(&s, SMALL);
    assert_int_equal(s.buckets.findings.count, 1);
    case_list cases =
        cases_from(case_text(s.harness, &s.buckets.findings.items[0]->smallest, NULL));
    script_close(&s);
    return cases;
}

typedef struct {
    size_t new, known; // findings that were seen
} tally;

static tally run(const char *const *labels, const scripted_fault *faults, size_t count,
                 const case_list *known, const char *declarations) {
    script s;
    script_open(&s, "riscv64", labels);
    s.faults = faults;
    s.fault_count = count;
    script_know(&s, known);
    script_check(&s, declarations);
    tally seen = {count_new_findings(&s.buckets), 0};
    for (size_t i = 0; i < s.buckets.findings.count; i++)
        seen.known +=
            s.buckets.findings.items[i]->known && s.buckets.findings.items[i]->origins.count;
    assert_int_equal(s.flaky, 0);
    script_close(&s);
    return seen;
}

static char *smallest_text(const script *s, size_t finding) {
    return cdecl_signature_text(&s->buckets.findings.items[finding]->smallest.failing.signature,
                                NAMES_CANONICAL);
}

// ---- Tests

static void a_known_fault_is_known_in_a_larger_signature(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        scripted_fault known = clang_fault(zero_width, twins[i][0]);
        case_list cases = case_of(known);
        tally seen = run(usual, &known, 1, &cases, LARGER);
        if (seen.new != 0 || seen.known != 1)
            fail_msg("row %zu gives %zu new and %zu known", i, seen.new, seen.known);
        case_list_free(&cases);
    }
}

// The second fault needs all that the known one needs, and more.
static void a_second_fault_on_a_known_trigger_is_new(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        scripted_fault both[] = {clang_fault(zero_width_and_double, twins[i][1]),
                                 clang_fault(zero_width, twins[i][0])};
        case_list cases = case_of(both[1]);
        tally seen = run(usual, both, 2, &cases, SMALL LARGER);
        if (seen.new != 1 || seen.known != 1)
            fail_msg("row %zu gives %zu new and %zu known", i, seen.new, seen.known);
        case_list_free(&cases);
    }
}

static void a_case_that_now_fails_in_another_way_is_new(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        case_list cases = case_of(clang_fault(zero_width, twins[i][0]));
        scripted_fault changed = clang_fault(zero_width, twins[i][1]);
        tally seen = run(usual, &changed, 1, &cases, SMALL);
        if (seen.new != 1 || seen.known != 0)
            fail_msg("row %zu gives %zu new and %zu known", i, seen.new, seen.known);
        case_list_free(&cases);
    }
}

static void a_fault_that_outlasts_the_trigger_is_new(void **state) {
    (void)state;
    scripted_fault both[] = {clang_fault(zero_width, twins[0][0]),
                             clang_fault(any_union, twins[0][0])};
    case_list cases = case_of(both[0]);
    tally seen = run(usual, both, 2, &cases, "union U { int n; int :0; }; void f(union U u);");
    assert_int_equal(seen.new, 1);
    case_list_free(&cases);
}

static void a_known_fault_does_not_hide_one_in_a_later_value(void **state) {
    (void)state;
    scripted_fault both[] = {clang_fault(zero_width_and_double, twins[0][1]),
                             clang_fault(zero_width, twins[0][0])};
    case_list cases = case_of(both[1]);
    tally seen = run(usual, both, 2, &cases,
                     HOLLOW "struct T { double d; int :0; }; void f(struct S s, struct T t);");
    assert_int_equal(seen.known, 1);
    assert_int_equal(seen.new, 1);
    case_list_free(&cases);
}

static bool zero_width_if_variadic(const abi_signature *signature, uint32_t value) {
    return signature->variadic && zero_width(signature, value);
}

static void a_fault_of_variadic_calls_does_not_account_for_a_plain_one(void **state) {
    (void)state;
    scripted_fault known = clang_fault(zero_width_if_variadic, twins[0][0]);
    scripted_fault plain = clang_fault(zero_width, twins[0][0]);
    case_list cases = cases_from(
        copy_text("// abifuzz: format 1\n// abifuzz: target riscv64\n// abifuzz: verdict departs\n"
                  "// abifuzz: fault placement\n// abifuzz: fails clang 22: clang-22\n" HOLLOW
                  "void f(struct S s, ...);"));
    assert_int_equal(run(usual, &known, 1, &cases, HOLLOW "void f(struct S s, ...);").known, 1);
    assert_int_equal(run(usual, &plain, 1, &cases, SMALL).new, 1);
    case_list_free(&cases);
}

static void the_nearest_recorded_version_decides(void **state) {
    (void)state;
    static const struct {
        const char *records, *toolchain;
        bool is_known;
    } rows[] = {
        {"fails clang 14: clang-14", "clang 23", true},
        {"fails clang 19: clang-19", "clang 14", true},
        {"fails clang 14: clang-14\n// abifuzz: passes clang 22", "clang 19", true},
        {"fails clang 14: clang-14\n// abifuzz: passes clang 22", "clang 23", false},
        {"fails clang 14: clang-14\n// abifuzz: fixed clang 19", "clang 19", false},
        {"fails clang 22: clang-22\n// abifuzz: passes clang 14", "clang 19", false},
        {"fails clang 22: clang-22\n// abifuzz: fixed clang 19", "clang 23", true},
        {"fails gcc 12: gcc", "clang 22", false},
        {"fails clang 22: clang-22:gisel", "clang 22:gisel", true},
        {"fails clang 22: clang-22:gisel", "clang 22", false},
        {"fails clang 22: clang-22:gisel\n// abifuzz: fails clang 19", "clang 19", false},
        {"fails clang 22: clang-22:gisel\n// abifuzz: passes clang 22: clang-22", "clang 22:gisel",
         true},
        {"fails clang 22: clang-22 -mavx\n// abifuzz: passes clang 22: clang-22", "clang 22",
         false},
    };
    scripted_fault fault = clang_fault(zero_width, twins[0][0]);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        case_list cases = cases_from(format_text(
            "// abifuzz: format 1\n// abifuzz: target riscv64\n// abifuzz: verdict departs\n"
            "// abifuzz: fault placement\n// abifuzz: %s\n" SMALL,
            rows[i].records));
        tally seen =
            run((const char *[]){"gcc 12", rows[i].toolchain, NULL}, &fault, 1, &cases, SMALL);
        if (seen.known != rows[i].is_known || seen.new == rows[i].is_known)
            fail_msg("row %zu gives %zu new and %zu known", i, seen.new, seen.known);
        case_list_free(&cases);
    }
}

// Without its double, the struct would still fail, by the other fault.
static void reducing_keeps_the_fingerprint(void **state) {
    (void)state;
    scripted_fault both[] = {clang_fault(zero_width_and_double, twins[0][1]),
                             clang_fault(zero_width, twins[0][0])};
    script s;
    script_open(&s, "riscv64", usual);
    s.faults = both;
    s.fault_count = 2;
    script_check(&s, LARGER);
    char *text = smallest_text(&s, 0);
    assert_string_equal(text, "struct S0 { double m0; int :0; };\nvoid f(struct S0 arg0);\n");
    free(text);
    script_close(&s);
}

static void a_value_that_is_only_pushed_aside_makes_no_finding_of_its_own(void **state) {
    (void)state;
    scripted_fault pushes[] = {
        clang_fault(struct_after_zero_width, (failure)MOVES(CALLEE, MOVE_TO_GENERAL)),
        clang_fault(after_zero_width, (failure)MOVES(CALLEE, MOVE_LATER_REGISTER))};
    tally seen =
        run(usual, pushes, 2, &(case_list){0},
            HOLLOW
            "struct V { float x; }; void f(struct S s, struct V v); void g(struct S s, long n);");
    assert_int_equal(seen.new, 1);
}

static void each_toolchain_is_named_in_any_order(void **state) {
    (void)state;
    static const char *const orders[][4] = {{"gcc 12", "clang 19", "clang 22"},
                                            {"gcc 12", "clang 22", "clang 19"}};
    scripted_fault fault = {zero_width, twins[0][0], .toolchains = BIT(1) | BIT(2)};
    char ids[2][ID_LENGTH + 1];
    for (size_t i = 0; i < 2; i++) {
        script s;
        script_open(&s, "riscv64", orders[i]);
        s.faults = &fault;
        s.fault_count = 1;
        script_check(&s, LARGER);
        assert_int_equal(s.buckets.findings.count, 1);
        const finding *found = s.buckets.findings.items[0];
        assert_int_equal(found->smallest.failing.failure.toolchains, fault.toolchains);
        memcpy(ids[i], found->id, sizeof found->id);
        script_close(&s);
    }
    assert_string_equal(ids[0], ids[1]);
}

static void a_fault_that_needs_its_batch_is_a_finding(void **state) {
    (void)state;
    scripted_fault fault = {zero_width, twins[0][0], CLANG, .least_batch = 3};
    script s;
    script_open(&s, "riscv64", usual);
    s.faults = &fault;
    s.fault_count = 1;
    script_check(&s, SMALL LARGER "void a(int), b(int), c(int), d(int), e(int), h(int);");
    assert_int_equal(s.flaky, 0);
    assert_int_equal(s.buckets.findings.count, 1);
    assert_int_equal(s.buckets.findings.items[0]->origins.count, 2);
    assert_in_range(s.buckets.findings.items[0]->smallest.others.count, 2, 3);
    script_close(&s);
}

static void a_case_keeps_the_order_of_its_batch(void **state) {
    (void)state;
    scripted_fault fault = {zero_width, twins[0][0], CLANG, .least_batch = 2};
    script s;
    script_open(&s, "riscv64", usual);
    s.faults = &fault;
    s.fault_count = 1;
    script_check(&s, "void a(int);" SMALL);
    assert_int_equal(s.buckets.findings.count, 1);
    char *text = case_text(s.harness, &s.buckets.findings.items[0]->smallest, NULL);
    assert_non_null(strstr(text, COMPANY_PREFIX "0("));
    assert_non_null(strstr(strstr(text, COMPANY_PREFIX "0("), " f("));
    free(text);
    script_close(&s);
}

// In any run with all shapes, the first of the two faults is all that is seen.
static void a_fault_that_another_shape_hides_has_a_case_in_its_own(void **state) {
    (void)state;
    scripted_fault both[] = {
        {zero_width, MOVES(CALLER, MOVE_LOST), CLANG, .shapes = BIT(SHAPE_WEAK)},
        {zero_width, MOVES(CALLER, MOVE_TO_STACK), CLANG, .shapes = BIT(SHAPE_POINTER)}};
    case_list cases = {0};
    for (size_t is_known = 0; is_known <= 1; is_known++) {
        script s;
        script_open(&s, "riscv64", usual);
        s.faults = both;
        s.fault_count = 2;
        s.shapes = BIT(SHAPE_POINTER);
        script_know(&s, &cases);
        script_check(&s, LARGER);
        assert_int_equal(s.buckets.findings.count, 1);
        assert_int_equal(count_new_findings(&s.buckets), !is_known);
        if (!is_known)
            cases = cases_from(case_text(s.harness, &s.buckets.findings.items[0]->smallest, NULL));
        script_close(&s);
    }
    assert_int_equal(cases.items->shapes, BIT(SHAPE_POINTER));
    case_list_free(&cases);
}

static void a_few_failures_wait_for_more_but_are_not_lost(void **state) {
    (void)state;
    scripted_fault both[] = {clang_fault(zero_width, twins[0][0]),
                             clang_fault(any_union, twins[0][1])};
    script s;
    script_open(&s, "riscv64", usual);
    s.faults = both;
    s.fault_count = 2;
    triage triage = {&s.buckets, s.reducer, .types = s.types, .can_wait = true};
    script_add(&s, &triage, HOLLOW "union U { int n; }; void f(struct S s, union U u);");
    assert_true(triage_step(&triage, &(problem){0}));
    assert_int_equal(s.buckets.findings.count, 1);
    assert_false(is_step_due(&triage));
    for (triage.can_wait = false; is_step_due(&triage);)
        assert_true(triage_step(&triage, &(problem){0}));
    assert_int_equal(s.buckets.findings.count, 2);
    triage_free(&triage);
    script_close(&s);
}

static void a_reduction_that_is_left_goes_on_in_a_later_step(void **state) {
    (void)state;
    scripted_fault both[] = {clang_fault(zero_width_and_double, twins[0][0]),
                             clang_fault(any_union, twins[0][1])};
    script s;
    script_open(&s, "riscv64", usual);
    s.faults = both;
    s.fault_count = 2;
    triage triage = {&s.buckets, s.reducer, .types = s.types, .can_wait = true};
    script_add(&s, &triage,
               "union U { int n; }; void f(union U u);\n"
               "struct T { char c[3]; double d; short s; long :0; float x; void *p; };\n"
               "void g(char c, struct T t, float x);");
    assert_true(triage_step(&triage, &(problem){0}));
    assert_int_equal(s.buckets.findings.count, 1);
    assert_int_equal(triage.queue.count, 1);
    assert_true(triage.queue.items[0].is_begun);
    for (triage.can_wait = false; is_step_due(&triage);)
        assert_true(triage_step(&triage, &(problem){0}));
    char *text = smallest_text(&s, 1);
    assert_string_equal(text, "struct S0 { double m0; int :0; };\nvoid f(struct S0 arg0);\n");
    free(text);
    triage_free(&triage);
    script_close(&s);
}

static bool preserving(const abi_signature *signature, uint32_t value) {
    return signature->convention && value_type(signature, value)->kind != ABI_VOID;
}

static bool preserving_argument(const abi_signature *signature, uint32_t value) {
    return value && preserving(signature, value);
}

static void a_lost_filler_does_not_account_for_a_lost_result(void **state) {
    (void)state;
    scripted_fault fault = clang_fault(preserving_argument, twins[2][1]);
    fault.shows.sides = CALLER | CALLEE;
    script s;
    script_open(&s, "x86_64", usual);
    s.faults = &fault;
    s.fault_count = 1;
    script_check(&s, "__attribute__((preserve_most)) void f(long n);");
    fault.strikes = preserving;
    triage triage = {&s.buckets, s.reducer, .types = s.types};
    script_add(&s, &triage,
               "__attribute__((preserve_most)) void f(int n);\n"
               "__attribute__((preserve_most)) long g(void);");
    assert_non_null(find_bucket(&s.buckets, &triage.queue.items[0].failing));
    assert_null(find_bucket(&s.buckets, &triage.queue.items[1].failing));
    triage_free(&triage);
    script_close(&s);
}

static bool any_vector(const abi_signature *signature, uint32_t value) {
    return has(signature, value, FEATURE_VECTOR);
}

// By itself, this vector is placed by other rules than in a struct.
static void a_failure_that_is_unlike_its_smallest_case_is_known_next_time(void **state) {
    (void)state;
    scripted_fault fault = clang_fault(any_vector, twins[0][0]);
    script s;
    script_open(&s, "x86_64", usual);
    s.faults = &fault;
    s.fault_count = 1;
#define VECTOR "typedef float V __attribute__((vector_size(4)));\n"
    script_check(&s, VECTOR "struct S { V v; float x; }; void f(char c, struct S s);");
    triage triage = {&s.buckets, s.reducer, .types = s.types};
    script_add(&s, &triage, VECTOR "struct S { V v; short n; }; void f(struct S s);");
    assert_non_null(find_bucket(&s.buckets, &triage.queue.items[0].failing));
    triage.queue.items[0].failing.failure.fingerprint.effect = MOVE_TO_STACK;
    triage.queue.items[0].failing.failure.fingerprint.readings = 0;
    assert_null(find_bucket(&s.buckets, &triage.queue.items[0].failing));
    triage_free(&triage);
    script_close(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_known_fault_is_known_in_a_larger_signature),
        cmocka_unit_test(a_second_fault_on_a_known_trigger_is_new),
        cmocka_unit_test(a_case_that_now_fails_in_another_way_is_new),
        cmocka_unit_test(a_fault_that_outlasts_the_trigger_is_new),
        cmocka_unit_test(a_known_fault_does_not_hide_one_in_a_later_value),
        cmocka_unit_test(a_fault_of_variadic_calls_does_not_account_for_a_plain_one),
        cmocka_unit_test(the_nearest_recorded_version_decides),
        cmocka_unit_test(reducing_keeps_the_fingerprint),
        cmocka_unit_test(a_value_that_is_only_pushed_aside_makes_no_finding_of_its_own),
        cmocka_unit_test(each_toolchain_is_named_in_any_order),
        cmocka_unit_test(a_fault_that_needs_its_batch_is_a_finding),
        cmocka_unit_test(a_case_keeps_the_order_of_its_batch),
        cmocka_unit_test(a_fault_that_another_shape_hides_has_a_case_in_its_own),
        cmocka_unit_test(a_few_failures_wait_for_more_but_are_not_lost),
        cmocka_unit_test(a_lost_filler_does_not_account_for_a_lost_result),
        cmocka_unit_test(a_reduction_that_is_left_goes_on_in_a_later_step),
        cmocka_unit_test(a_failure_that_is_unlike_its_smallest_case_is_known_next_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
