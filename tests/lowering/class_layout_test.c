// The layout of classes on x86-64 and what C++ says of them, worked out from the Itanium C++ ABI.
#include "class_tables.h"

#include "lowering/cxx/class.h"

#include <string.h>

#define PADDED(...) CLASS(__VA_ARGS__, MEMBERS(M(INT), M(CHAR))) // with three bytes to spare
#define NO_POD PADDED(HAS(CONSTRUCTOR, PROVIDED))

// The examples of the ABI's section 2.4.
#define T CLASS(DYNAMIC, MEMBERS(VIRTUAL(V2)))
#define A16 CLASS(.aligned = 16, HAS(DESTRUCTOR, PROVIDED))
#define X STRUCT(VIRTUAL(A16), VIRTUAL(STRUCT(BASE(A16))))

static const struct {
    const char *rule;
    const abi_type *type;
    uint32_t size, align, last_member_bit;
} layouts[] = {
    {"cxx.layout.scalar", CXX(MEMBER_POINTER), 8, 8, 0},
    {"cxx.layout.scalar", CXX(METHOD_POINTER), 16, 8, 0},
    {"cxx.layout.class", E, 1, 1, 0},
    {"cxx.layout.class", CLASS(MEMBERS(UNNAMED_BITS(INT, 0))), 1, 1, 0},
    {"cxx.layout.class", STRUCT(M(E), M(INT)), 8, 4, 32},
    {"cxx.layout.class", STRUCT(BASE(E), M(INT)), 4, 4, 0},
    {"cxx.layout.class", STRUCT(M(INT), OVERLAPPING(E)), 4, 4, 0},
    // No two objects of one type share an offset.
    {"cxx.layout.class", STRUCT(BASE(E), M(E)), 2, 1, 8},
    {"cxx.layout.class", STRUCT(BASE(E), M(E2)), 1, 1, 0},
    {"cxx.layout.class", STRUCT(BASE(E), M(STRUCT(M(ARRAY(E, 2)), M(INT)))), 12, 4, 32},
    {"cxx.layout.class", STRUCT(BASE(E), M(INT), OVERLAPPING(E)), 8, 4, 32},
    {"cxx.layout.class", STRUCT(OVERLAPPING(E), OVERLAPPING(E), OVERLAPPING(E)), 3, 1, 16},
    // Tail padding.
    {"cxx.layout.class", STRUCT(BASE(STRUCT(M(INT), M(CHAR))), M(CHAR)), 12, 4, 64},
    {"cxx.layout.class", STRUCT(BASE(NO_POD), M(CHAR)), 8, 4, 40},
    {"cxx.layout.class", STRUCT(OVERLAPPING(NO_POD), M(CHAR)), 8, 4, 40},
    {"cxx.layout.class", STRUCT(M(NO_POD), M(CHAR)), 12, 4, 64},
    {"cxx.layout.class",
     STRUCT(BASE(CLASS(HAS(DESTRUCTOR, PROVIDED), MEMBERS(BITS(INT, 3)))), BITS(INT, 3)), 4, 4, 8},
    {"cxx.layout.pod-tail", STRUCT(BASE(STRUCT(OVERLAPPING(INT), M(CHAR))), M(CHAR)), 12, 4, 64},
    {"cxx.layout.pod-tail",
     STRUCT(OVERLAPPING(STRUCT(OVERLAPPING(STRUCT(OVERLAPPING(INT), M(CHAR))))), M(CHAR)), 12, 4,
     64},
    {"cxx.layout.doubtful-pod", STRUCT(BASE(PADDED(HAS(DESTRUCTOR, DEFAULTED))), M(CHAR)), 12, 4,
     64},
    {"cxx.layout.packed", STRUCT_WITH(.packed = true, M(CHAR), M(NO_POD)), 12, 4, 32},
    {"cxx.layout.wide-bitfield", STRUCT(M(CHAR), WIDE_BITS(CHAR, 8, 30)), 12, 4, 32},
    {"cxx.layout.widest-bitfield", STRUCT(WIDE_BITS(LONG, 64, 64)), 16, 16, 0},
    // The primary base comes first, and a nearly empty virtual base can be one.
    {"cxx.layout.virtual", CLASS(DYNAMIC, MEMBERS(M(CHAR))), 16, 8, 64},
    {"cxx.layout.virtual", STRUCT(BASE(NO_POD), BASE(V)), 16, 8, 0},
    {"cxx.layout.virtual", STRUCT(VIRTUAL(NO_POD)), 16, 8, 64},
    {"cxx.layout.virtual", STRUCT(VIRTUAL(E)), 8, 8, 0},
    {"cxx.layout.virtual", T, 8, 8, 0},
    {"cxx.layout.virtual", CLASS(DYNAMIC, MEMBERS(BASE(V), VIRTUAL(T))), 16, 8, 64},
    {"cxx.layout.virtual", CLASS(DYNAMIC, MEMBERS(BASE(V), VIRTUAL(V2), VIRTUAL(T))), 16, 8, 64},
    {"cxx.layout.virtual", X, 32, 16, 128},
    {"cxx.layout.class", STRUCT(OVERLAPPING(X), M(CHAR)), 32, 16, 64},
};

static void lays_out_classes(void **state) {
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        const abi_type *type = define_type(*state, layouts[i].type);
        if (!type) {
            fail_msg("case %zu: %s", i, abi_types_error(*state));
            return;
        }
        uint32_t last = type->members ? type->members[type->count - 1].bit_offset : 0;
        if (type->size != layouts[i].size || type->align != layouts[i].align ||
            last != layouts[i].last_member_bit ||
            strcmp(type->layout_rule->id, layouts[i].rule) != 0)
            fail_msg("case %zu: %s gives %u, %u, %u", i, type->layout_rule->id, type->size,
                     type->align, last);
    }
}

#define WITH(...) CLASS(__VA_ARGS__, MEMBERS(M(INT)))
#define DESTROYED WITH(HAS(DESTRUCTOR, PROVIDED))
#define RELOCATED WITH(HAS(DESTRUCTOR, PROVIDED), .cxx.trivial_abi = true)
#define MOVED WITH(HAS(MOVE_CONSTRUCTOR, DEFAULTED))

static const struct {
    const abi_type *type;
    bool is_trivial;
    uint32_t destructors;
} functions[] = {
    {WITH(HAS(CONSTRUCTOR, PROVIDED)), true, 0},
    {WITH(HAS(COPY_ASSIGNMENT, PROVIDED)), true, 0},
    {WITH(HAS(COPY_CONSTRUCTOR, DEFAULTED_MUTABLE)), true, 0},
    {MOVED, true, 0},
    {STRUCT(M(MOVED)), true, 0},
    {WITH(HAS(COPY_CONSTRUCTOR, DEFAULTED), HAS(MOVE_CONSTRUCTOR, DELETED)), true, 0},
    {WITH(HAS(COPY_CONSTRUCTOR, PROVIDED)), false, 0},
    {WITH(HAS(COPY_CONSTRUCTOR, DEFAULTED), HAS(MOVE_CONSTRUCTOR, PROVIDED)), false, 0},
    // All their copy and move constructors are deleted, or never declared.
    {WITH(HAS(COPY_CONSTRUCTOR, DELETED)), false, 0},
    {WITH(HAS(MOVE_ASSIGNMENT, DEFAULTED)), false, 0},
    {STRUCT(M(WITH(HAS(MOVE_CONSTRUCTOR, DELETED)))), false, 0},
    {CLASS(HAS(DESTRUCTOR, DEFAULTED), MEMBERS(M(MOVED))), false, 0},
    {UNION(M(WITH(HAS(COPY_CONSTRUCTOR, PROVIDED)))), false, 0},
    {V, false, 0},
    {DESTROYED, false, 1},
    {STRUCT(BASE(DESTROYED), M(ARRAY(DESTROYED, 2))), false, 3},
    {STRUCT(BASE(STRUCT(VIRTUAL(DESTROYED))), VIRTUAL(DESTROYED)), false, 1},
    {RELOCATED, true, 1},
    {STRUCT(M(RELOCATED), M(RELOCATED)), true, 2},
    {CLASS(.cxx.trivial_abi = true, MEMBERS(M(DESTROYED))), false, 1},
};

static void tells_what_is_trivial_for_calls(void **state) {
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        const abi_type *type = define_type(*state, functions[i].type);
        if (!type || abi_is_trivial_for_calls(type) != functions[i].is_trivial ||
            abi_count_destructors(type) != functions[i].destructors)
            fail_msg("case %zu", i);
    }
}

static const struct {
    const abi_type *type;
    const char *error;
} refusals[] = {
    {STRUCT(M(INT), BASE(E)), "a base follows a member, or is repeated"},
    {STRUCT(BASE(E), BASE(E)), "a base follows a member, or is repeated"},
    {UNION(BASE(E)), "a base, or the class that has it, is not a struct"},
    {UNION(M(DESTROYED)), "its destructor is deleted"},
    {STRUCT(M(CXX(REFERENCE))), "a reference or a scalable vector cannot be in memory"},
    {STRUCT(BASE(E), M(ATOMIC(INT))), "the model has no _Atomic in C++"},
};

static void refuses_what_it_lacks(void **state) {
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        assert_null(define_type(*state, refusals[i].type));
        assert_string_equal(abi_types_error(*state), refusals[i].error);
    }
    abi_types *windows = abi_types_new(abi_target_find("x86_64-windows"), 0);
    assert_null(define_type(windows, STRUCT(OVERLAPPING(E))));
    assert_string_equal(
        abi_types_error(windows),
        "the model has no wide bit-field on Windows, nor no_unique_address in Microsoft's ABI");
    abi_types_free(windows);
    abi_signature f = {.result = define_type(*state, E), .convention = ABI_MS_ABI};
    assert_null(abi_lower(*state, &f, 0));
    assert_string_equal(abi_lower_error(*state, &f),
                        "the model has the types of C++ only in an ordinary call");
}

static int make_types(void **state) {
    *state = abi_types_new(abi_target_find("x86_64"), 0);
    return 0;
}

static int free_types(void **state) {
    abi_types_free(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(lays_out_classes),
                                       cmocka_unit_test(tells_what_is_trivial_for_calls),
                                       cmocka_unit_test(refuses_what_it_lacks)};
    return cmocka_run_group_tests(tests, make_types, free_types);
}
