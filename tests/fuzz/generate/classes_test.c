// Generated classes can be lowered, edited and reduced, on every target that has them.
#include "fuzz/generate/generate.h"
#include "fuzz/generate/sweep.h"
#include "fuzz/reduce/simplicity.h"
#include "fuzz/reduce/simplify.h"
#include "fuzz/signature/rewrite.h"
#include "lowering/cxx/class.h"

#include "type_tables.h" // last, since cmocka defines `fail`

#include <stdlib.h>

enum { SEED = 5, SIGNATURES = 300, REDUCED = 60 };

#define FEATURES (FEATURES_WITH_CXX & ~FEATURES_ONLY_C)

static void check_placement(const abi_types *types, const abi_signature *signature) {
    abi_placement *placement = abi_lower(types, signature, 0);
    assert_non_null(placement);
    for (uint32_t i = 0; i <= placement->arg_count; i++) {
        const abi_value *value = i ? &placement->args[i - 1] : &placement->result;
        bool may_be_by_value = i && abi_types_target(types)->data.microsoft_records;
        assert_true(abi_is_trivial_for_calls(value->type) || may_be_by_value ||
                    (value->by_reference && value->keeps_address && value->piece_count == 1));
        assert_true(!value->keeps_address || value->by_reference || !value->pieces->reg);
        for (uint32_t k = 0; !value->by_reference && k < value->piece_count; k++)
            assert_true(value->pieces[k].offset + value->pieces[k].size <= value->type->size);
    }
    abi_placement_free(placement);
}

static void makes_each_feature_where_the_model_has_it(void **state) {
    (void)state;
    for (size_t t = 0; abi_target_at(t); t++) {
        abi_types *types = abi_types_new(abi_target_at(t), 0);
        feature_set reached = 0;
        for (uint64_t i = 0; i < SIGNATURES; i++) {
            abi_signature signature = generate_signature(types, FEATURES, SEED, i);
            check_placement(types, &signature);
            reached |= abi_signature_features(&signature);
        }
        assert_int_equal(reached & FEATURES_CXX, abi_cxx_features(abi_target_at(t)));
        abi_types_free(types);
    }
}

static void the_sweep_has_valid_classes_of_the_features_wanted(void **state) {
    (void)state;
    for (size_t t = 0; abi_target_at(t); t++) {
        abi_types *types = abi_types_new(abi_target_at(t), 0);
        signature_list all = {0}, none = {0};
        sweep_classes(&all, types, FEATURES & ~FEATURE(VIRTUAL));
        sweep_classes(&none, types, FEATURES_ALL);
        feature_set reached = 0;
        for (size_t i = 0; i < all.count; i++) {
            check_placement(types, &all.items[i]);
            reached |= abi_signature_features(&all.items[i]);
        }
        assert_int_equal(reached & (FEATURE(VIRTUAL) | FEATURE(BASE) | FEATURE(PACKED)),
                         FEATURE(BASE) | FEATURE(PACKED));
        assert_int_equal(none.count, 0);
        free(all.items);
        abi_types_free(types);
    }
}

static void takes_any_feature_out(void **state) {
    (void)state;
    abi_types *types = abi_types_new(abi_target_find("riscv64"), 0);
    for (uint64_t i = 0; i < SIGNATURES; i++) {
        abi_signature signature = generate_signature(types, FEATURES, SEED, i);
        for (uint32_t value = 0; value <= signature.arg_count; value++) {
            const abi_type *type = value_type(&signature, value);
            for (feature_set left = facts_of(type)->features & FEATURES_EXOTIC; left;
                 left &= left - 1) {
                const abi_type *without = without_feature(types, type, first_feature(left));
                abi_signature changed = with_value_type(types, &signature, value, without);
                assert_false(uses_feature(without, first_feature(left)));
                check_placement(types, &changed);
            }
        }
    }
    abi_types_free(types);
}

static void offers_valid_and_simpler_signatures(void **state) {
    (void)state;
    for (uint64_t i = 0; i < REDUCED; i++) {
        abi_types *types = abi_types_new(abi_target_find("aarch64"), 0);
        abi_signature signature = generate_signature(types, FEATURES, SEED, i);
        for (simplify_stage stage = 0; stage < STAGE_COUNT; stage++) {
            signature_list list = simplify(types, &signature, stage, signature.arg_count, 0);
            for (size_t k = 0; k < list.count; k++) {
                assert_true(compare_simplicity(&list.items[k], &signature) < 0);
                check_placement(types, &list.items[k]);
            }
            free(list.items);
        }
        abi_types_free(types);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(makes_each_feature_where_the_model_has_it),
        cmocka_unit_test(the_sweep_has_valid_classes_of_the_features_wanted),
        cmocka_unit_test(takes_any_feature_out),
        cmocka_unit_test(offers_valid_and_simpler_signatures)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
