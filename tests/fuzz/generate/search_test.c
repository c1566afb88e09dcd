// The guided stream and the exhaustive walk.
#include "fuzz/coverage/guided.h"

#include "defined_c.h"
#include "fuzz/coverage/walk.h"
#include "fuzz/generate/first_check.h"
#include "fuzz/generate/generate.h"
#include "fuzz/generate/other_calls.h"
#include "fuzz/generate/random.h"
#include "fuzz/generate/stream.h"
#include "fuzz/generate/sweep.h"
#include "fuzz/reduce/simplicity.h"
#include "harness/private.h"
#include "lowering/convention.h"
#include "mock_faults.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

enum { SEED = 1 };

static abi_types *types_for(const char *target) {
    return abi_types_new(abi_target_find(target), 0);
}

static void keeps_to_any_set_of_features(void **state) {
    (void)state;
    random_source source = {.state = SEED};
    for (size_t t = 0; abi_target_at(t); t++) {
        abi_types *types = abi_types_new(abi_target_at(t), 0);
        coverage seen = coverage_new(types);
        for (uint64_t index = 0; index < 100; index++) {
            feature_set features = random_bits(&source) & FEATURES_ALL;
            for (uint64_t thinnings = index % 4; thinnings; thinnings--)
                features &= random_bits(&source);
            abi_signature signature =
                guided_signature(types, &seen, &(guidance){features, SEED, .index = index});
            assert_int_equal(abi_signature_features(&signature) & ~features, 0);
            assert_true(is_defined_c(types, &signature));
        }
        coverage_free(&seen);
        abi_types_free(types);
    }
}

static void takes_no_step_that_cannot_be_lowered(void **state) {
    (void)state;
    abi_types *types = types_for("wasm32");
    coverage seen = coverage_new(types);
    feature_set features = FEATURE(INTEGER) | FEATURE(VARARGS) | FEATURE(EXTERNREF);
    for (uint64_t index = 0; index < 2000; index++) {
        abi_signature signature =
            guided_signature(types, &seen, &(guidance){features, SEED, index, .is_small = true});
        assert_null(abi_signature_flaw(&signature));
    }
    coverage_free(&seen);
    abi_types_free(types);
}

static void covers_more_than_thrice_as_many_random_signatures(void **state) {
    (void)state;
    abi_types *types = types_for("riscv64");
    coverage guided = coverage_new(types), random = coverage_new(types);
    for (uint64_t index = 0; index < 900; index++) {
        abi_signature signature = generate_signature(types, FEATURES_ALL, SEED, index);
        cover_signature(&random, types, &signature, 0);
        if (index < 300)
            guided_signature(types, &guided, &(guidance){FEATURES_ALL, SEED, .index = index});
    }
    assert_true(count_covered(&guided, POINT_SQUEEZE) > count_covered(&random, POINT_SQUEEZE));
    coverage_free(&guided);
    coverage_free(&random);
    abi_types_free(types);
}

static void mostly_small_signatures_meet_the_known_faults(void **state) {
    (void)state;
    for (const mock_fault *fault = mock_faults; fault < mock_faults + mock_fault_count; fault++) {
        abi_types *types = types_for(fault->target);
        coverage seen = coverage_new(types);
        bool is_met = false;
        for (uint64_t index = 0; !is_met && index < 8000; index++) {
            abi_signature signature = guided_signature(
                types, &seen, &(guidance){FEATURES_ALL, SEED, index, .is_small = index % 19});
            is_met = first_wrong_value(fault, types, &signature) != UINT32_MAX;
        }
        if (!is_met)
            fail_msg("%s is not met", fault->name);
        coverage_free(&seen);
        abi_types_free(types);
    }
}

static void guided_calls_of_each_kind_can_be_made(void **state) {
    (void)state;
    for (size_t t = 0; abi_target_at(t); t++) {
        const abi_target *target = abi_target_at(t);
        abi_types *types = abi_types_new(target, 0);
        coverage seen = coverage_new(types);
        feature_set met = 0;
        for (uint64_t index = 0; index < 8000; index += 13) {
            guidance wanted = {FEATURES_ALL, SEED, index, .is_small = index % 2};
            if (!is_other_call(target, FEATURES_ALL, SEED, index))
                continue;
            abi_signature signature = guided_other_call(types, &seen, &wanted);
            abi_placement *placement = abi_lower(types, &signature, 0);
            assert_non_null(placement);
            abi_placement_free(placement);
            met |= abi_signature_features(&signature);
        }
        assert_int_equal((abi_call_features(target) | FEATURE(ATTRIBUTE)) & ~met, 0);
        coverage_free(&seen);
        abi_types_free(types);
    }
}

static void any_bytes_decode_to_a_signature(void **state) {
    (void)state;
    abi_types *types = types_for("wasm32");
    random_source source = {.state = SEED};
    uint8_t bytes[512];
    for (size_t round = 0; round < 1000; round++) {
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)(round < 256 ? round : random_bits(&source));
        abi_signature signature =
            decode_signature(types, FEATURES_ALL, bytes, sizeof bytes - round / 2);
        assert_true(is_defined_c(types, &signature));
    }
    abi_types_free(types);
}

// System V has 6 general and 8 vector registers. Once either kind is used up, the stack can be at
// two offsets: 7 × 9 + (7 + 9 - 1) states, for named arguments. A variadic call has the same, but
// for the one in which nothing is named.
static void the_walk_has_each_state_of_x86_64(void **state) {
    (void)state;
    abi_types *types = types_for("x86_64");
    walk named = plan_walk(types, FEATURE(INTEGER) | FEATURE(DOUBLE));
    assert_int_equal(named.states, 78);
    assert_int_equal(named.pairs, named.states * named.classes);
    walk both = plan_walk(types, FEATURE(INTEGER) | FEATURE(DOUBLE) | FEATURE(VARARGS));
    assert_int_equal(both.states, 78 + 77);
    for (size_t i = 0; i < both.signatures.count; i++)
        assert_true(is_defined_c(types, &both.signatures.items[i]));
    free(named.signatures.items);
    free(both.signatures.items);
    abi_types_free(types);
}

// A struct of an integer and a float takes the last general register, with a float before it.
static void the_walk_meets_a_fault_that_needs_one_state(void **state) {
    (void)state;
    const mock_fault *fault = &mock_faults[mock_fault_count - 1];
    abi_types *types = types_for(fault->target);
    walk plain = plan_walk(types, FEATURES_PLAIN);
    bool met = false;
    for (size_t i = 0; i < plain.signatures.count; i++)
        met |= first_wrong_value(fault, types, &plain.signatures.items[i]) != UINT32_MAX;
    assert_string_equal(fault->name, "mixed_classes_in_last_register");
    assert_true(met);
    free(plain.signatures.items);
    abi_types_free(types);
}

static void the_sweep_has_each_convention_and_keeps_to_the_features(void **state) {
    (void)state;
    random_source source = {.state = SEED};
    for (size_t t = 0; abi_target_at(t); t++) {
        abi_types *types = abi_types_new(abi_target_at(t), 0);
        feature_set some = random_bits(&source) & FEATURES_ALL;
        signature_list all = plan_sweep(types, FEATURES_ALL), fewer = plan_sweep(types, some);
        convention_set seen = 0;
        for (size_t i = 0; i < all.count; i++)
            seen |= CONVENTION_BIT(all.items[i].convention);
        for (abi_convention each = 0; (int)each < CONVENTION_COUNT; each++)
            if (abi_has_convention(abi_target_at(t), each))
                assert_true(seen & CONVENTION_BIT(each));
        for (size_t i = 0; i < fewer.count; i++)
            assert_int_equal(abi_signature_features(&fewer.items[i]) & ~some, 0);
        free(all.items);
        free(fewer.items);
        abi_types_free(types);
    }
}

static void shards_share_the_whole_sweep(void **state) {
    (void)state;
    abi_types *types = types_for("riscv64");
    coverage none = coverage_new(types);
    signature_list left = plan_sweep(types, FEATURES_ALL);
    uint64_t count = 2 * left.count;
    for (unsigned shard = 0; shard < 2; shard++) {
        stream *stream = stream_open(types, &(stream_options){ENGINE_GUIDED, FEATURES_ALL, SEED,
                                                              count, shard, 2, .earlier = &none});
        size_t before = left.count;
        for (numbered_signature next; stream_next(stream, types, &next, &(problem){0});)
            for (size_t i = left.count; i-- > 0;)
                if (compare_simplicity(&left.items[i], &next.signature) == 0)
                    left.items[i] = left.items[--left.count];
        assert_true(left.count + 20 < before);
        stream_close(stream);
    }
    assert_int_equal(left.count, 0);
    free(left.items);
    coverage_free(&none);
    abi_types_free(types);
}

// Of the first 70 guided signatures.
static size_t count_swept(bool omits_sweep) {
    abi_types *types = types_for("riscv64");
    coverage none = coverage_new(types);
    signature_list sweep = plan_sweep(types, FEATURES_ALL);
    stream *stream =
        stream_open(types, &(stream_options){ENGINE_GUIDED, FEATURES_ALL, SEED, 70, 0, 1,
                                             .earlier = &none, .omits_sweep = omits_sweep});
    size_t count = 0;
    for (numbered_signature next; stream_next(stream, types, &next, &(problem){0});) {
        bool is_swept = false;
        for (size_t i = 0; i < sweep.count; i++)
            is_swept |= compare_simplicity(&sweep.items[i], &next.signature) == 0;
        count += is_swept;
    }
    stream_close(stream);
    free(sweep.items);
    coverage_free(&none);
    abi_types_free(types);
    return count;
}

static void a_sweep_that_was_tried_is_not_mixed_in_again(void **state) {
    (void)state;
    assert_in_range(count_swept(false), 50, 70);
    assert_in_range(count_swept(true), 0, 10);
}

// Of 391 numbers, which have every turn of the shapes and levels.
static void count_first_checks(const abi_type *type, size_t *grouped, size_t *optimised) {
    harness two_levels = {.options.levels = "02"};
    numbered_signature next = {.signature.result = type, .is_small = true};
    for (*grouped = *optimised = 0; next.number < 391; next.number++) {
        subject chosen = first_check(&two_levels, &next, 0);
        *grouped += chosen.shapes == BIT(SHAPE_GROUPED);
        *optimised += chosen.levels == BIT(1);
    }
}

static void a_first_check_suits_what_can_go_wrong(void **state) {
    (void)state;
    abi_types *types = types_for("riscv64");
    abi_type raised = {.kind = ABI_REALIGNED, .element = abi_basic(types, ABI_INT), .aligned = 32};
    size_t grouped = 0, optimised = 0;
    count_first_checks(raised.element, &grouped, &optimised);
    assert_in_range(grouped, 250, 350);
    assert_in_range(optimised, 40, 120);
    count_first_checks(abi_define(types, &raised), &grouped, &optimised);
    assert_int_equal(grouped, 0);
    assert_in_range(optimised, 250, 350);
    abi_types_free(types);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_to_any_set_of_features),
        cmocka_unit_test(takes_no_step_that_cannot_be_lowered),
        cmocka_unit_test(covers_more_than_thrice_as_many_random_signatures),
        cmocka_unit_test(mostly_small_signatures_meet_the_known_faults),
        cmocka_unit_test(guided_calls_of_each_kind_can_be_made),
        cmocka_unit_test(any_bytes_decode_to_a_signature),
        cmocka_unit_test(the_walk_has_each_state_of_x86_64),
        cmocka_unit_test(the_walk_meets_a_fault_that_needs_one_state),
        cmocka_unit_test(the_sweep_has_each_convention_and_keeps_to_the_features),
        cmocka_unit_test(shards_share_the_whole_sweep),
        cmocka_unit_test(a_sweep_that_was_tried_is_not_mixed_in_again),
        cmocka_unit_test(a_first_check_suits_what_can_go_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
