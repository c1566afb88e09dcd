// Classes on Windows. The empty bases are the examples of Microsoft's page "empty_bases".
#include "call_tables.h"
#include "class_tables.h"

#include "lowering/cxx/class.h"

#include <string.h>

#define X64 "x86_64-windows"
#define X86 "i386-windows"
#define ARM "aarch64-windows"

#define WITH(...) CLASS(__VA_ARGS__, MEMBERS(M(INT)))
#define NO_POD CLASS(HAS(CONSTRUCTOR, PROVIDED), MEMBERS(M(INT), M(CHAR)))
#define DESTROYED WITH(HAS(DESTRUCTOR, PROVIDED))
#define CONSTRUCTED WITH(HAS(CONSTRUCTOR, PROVIDED))
#define LARGE_DESTROYED CLASS(HAS(DESTRUCTOR, PROVIDED), MEMBERS(M(POINTER), M(POINTER)))
#define FLOATS(...) CLASS(__VA_ARGS__, MEMBERS(M(FLOAT), M(FLOAT)))

static const struct {
    const char *rule, *target;
    const abi_type *type;
    uint32_t size, align, last_member_bit;
} layouts[] = {
    {"mscxx.layout.member-pointer", X64, CXX(MEMBER_POINTER), 4, 4, 0},
    {"mscxx.layout.member-pointer", X64, CXX(METHOD_POINTER), 8, 8, 0},
    {"mscxx.layout.class", X64, E, 1, 1, 0},
    {"mscxx.layout.class", X64,
     CLASS(HAS(DESTRUCTOR, PROVIDED), MEMBERS(BITS(CHAR, 1), BITS(INT, 1))), 8, 4, 32},
    {"mscxx.layout.empty-base", X64, STRUCT(BASE(STRUCT(BASE(E))), M(CHAR)), 1, 1, 0},
    {"mscxx.layout.empty-base", X64, STRUCT(BASE(STRUCT(BASE(E))), BASE(E2), M(CHAR)), 2, 1, 8},
    {"mscxx.layout.empty-base", X64, STRUCT(BASE(STRUCT(BASE(E))), BASE(E2), M(INT)), 8, 4, 32},
    {"mscxx.layout.base", X64, STRUCT(BASE(STRUCT(M(CHAR))), BASE(E)), 1, 1, 8},
    {"mscxx.layout.base", X64, STRUCT(BASE(NO_POD), M(CHAR)), 12, 4, 64},
    {"mscxx.layout.virtual-function", X86, CLASS(DYNAMIC, MEMBERS(M(CHAR), M(DOUBLE))), 24, 8, 128},
    {"mscxx.layout.virtual-function", X64, CLASS(DYNAMIC, MEMBERS(BASE(NO_POD), BASE(V))), 16, 8,
     0},
    {"mscxx.layout.empty-neighbours", X64, STRUCT(BASE(STRUCT(M(E))), BASE(E2)), 2, 1, 16},
    {"mscxx.layout.virtual-base", X64, CLASS(DYNAMIC, MEMBERS(VIRTUAL(V))), 24, 8, 128},
    {"mscxx.layout.adjusted", X64, STRUCT(BASE(CLASS(.aligned = 8)), M(CHAR)), 8, 8, 0},
    // mingw has Itanium's classes, with Microsoft's bit-fields.
    {"cxx.layout.scalar", "x86_64-mingw", CXX(METHOD_POINTER), 16, 8, 0},
    {"cxx.layout.class", "x86_64-mingw", STRUCT(BASE(NO_POD), M(CHAR)), 8, 4, 40},
    {"cxx.layout.class", "x86_64-mingw", STRUCT(BASE(E), BITS(CHAR, 1), BITS(INT, 1)), 8, 4, 32},
    {"cxx.layout.class", "i386-mingw", STRUCT(BASE(E), BITS(INT, 1), M(CHAR), BITS(INT, 1)), 12, 4,
     64},
};

static void lays_out_classes(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        abi_types *types = abi_types_new(abi_target_find(layouts[i].target), 0);
        const abi_type *type = define_type(types, layouts[i].type);
        assert_non_null(type);
        uint32_t last = type->members ? type->members[type->count - 1].bit_offset : 0;
        if (type->size != layouts[i].size || type->align != layouts[i].align ||
            last != layouts[i].last_member_bit ||
            strcmp(type->layout_rule->id, layouts[i].rule) != 0)
            fail_msg("case %zu: %s gives %u, %u, %u", i, type->layout_rule->id, type->size,
                     type->align, last);
        abi_types_free(types);
    }
}

static const call_case calls[] = {
    {"mscxx.copied", .target = X64, .args = {DESTROYED}, .expect = "rcx[0:4]; stack 32"},
    {"mscxx.copied", .target = ARM, .args = {LARGE_DESTROYED}, .expect = "x0[0:8] x1[8:16]"},
    {"mscxx.by-address", .target = X64, .args = {LARGE_DESTROYED}, .expect = "&rcx[0:8]; stack 32"},
    {"mscxx.by-address", .target = ARM, .args = {WITH(HAS(MOVE_CONSTRUCTOR, DEFAULTED))},
     .expect = "&x0[0:8]"},
    {"mscxx.in-place", .target = X86, .args = {LARGE_DESTROYED, E, INT},
     .expect = "sp+0[0:8], sp+8[0:1], sp+12[0:4]; stack 16; align 4"},
    {"mscxx.this", .target = X86, .args = {CXX(THIS), INT},
     .expect = "ecx[0:4], sp+0[0:4]; stack 4; align 4; pops 4"},
    {"mscxx.result.not-pod", .target = X64, .result = CONSTRUCTED, .args = {DOUBLE},
     .expect = "&rcx[0:8] <- xmm1[0:8]; stack 32; address in rax"},
    {"mscxx.result.member-not-pod", .target = X86, .result = STRUCT(M(CONSTRUCTED)), .args = {INT},
     .expect = "&sp+0[0:4] <- sp+4[0:4]; stack 8; align 4; address in eax"},
    {"aapcs64.composite", .target = ARM, .result = STRUCT(M(CONSTRUCTED)), .args = {INT},
     .expect = "x0[0:4] <- x0[0:4]"},
    {"mscxx.result.not-aggregate", .target = ARM, .result = CONSTRUCTED, .args = {INT},
     .expect = "&x0[0:8] <- x1[0:4]; address in x0"},
    {"mscxx.result.of-member", .target = ARM, .result = STRUCT(M(INT)), .args = {CXX(THIS), INT},
     .expect = "&x1[0:8] <- x0[0:8], x2[0:4]; address in x0"},
    {"mscxx.result.after-this", .target = X64, .result = STRUCT(M(INT)), .args = {CXX(THIS)},
     .expect = "&rdx[0:8] <- rcx[0:8]; stack 32; address in rax"},
    {"mscxx.result.after-this", .target = X86, .result = STRUCT(M(INT)), .args = {CXX(THIS)},
     .expect = "&sp+0[0:4] <- ecx[0:4]; stack 4; align 4; pops 4; address in eax"},
    {"mscxx.result.doubtful", .target = ARM, .result = WITH(HAS(COPY_ASSIGNMENT, DELETED)),
     .args = {INT}, .expect = "? <- ?"},
    {"mscxx.not-homogeneous", .target = ARM, .args = {FLOATS(HAS(CONSTRUCTOR, PROVIDED))},
     .expect = "x0[0:8]"},
    {"mscxx.not-homogeneous", .target = ARM, .args = {STRUCT(BASE(E), M(FLOAT))},
     .expect = "x0[0:4]"},
    {"aapcs64.homogeneous", .target = ARM, .args = {FLOATS(HAS(CONSTRUCTOR, DEFAULTED))},
     .expect = "v0[0:4] v1[4:8]"},
    {"mscxx.doubtful-homogeneous", .target = ARM,
     .args = {FLOATS(HAS(COPY_CONSTRUCTOR, DEFAULTED), HAS(MOVE_ASSIGNMENT, PROVIDED))},
     .expect = "?"},
    {"cxx.non-trivial", .target = "x86_64-mingw", .result = DESTROYED,
     .args = {CXX(THIS), DESTROYED},
     .expect = "&rcx[0:8] <- rdx[0:8], &r8[0:8]; stack 32; address in rax"},
    {"cxx.this.mingw", .target = "i386-mingw", .result = DESTROYED, .args = {CXX(THIS)},
     .expect = "&ecx[0:4] <- sp+0[0:4]; stack 4; align 4; pops 4; address in eax"},
};

static void places_classes(void **state) {
    (void)state;
    check_conventions(calls, COUNT_OF(calls));
}

static const struct {
    const char *target;
    const abi_type *type;
    bool keeps_address, callee_destroys;
} objects[] = {
    {X64, DESTROYED, false, true},
    {X64, LARGE_DESTROYED, true, true},
    {X86, DESTROYED, true, true},
    {X86, CONSTRUCTED, false, false},
    {"x86_64-mingw", DESTROYED, true, false},
};

static void tells_who_has_the_object(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(objects); i++) {
        abi_types *types = abi_types_new(abi_target_find(objects[i].target), 0);
        abi_arg arg = {.type = define_type(types, objects[i].type)};
        abi_placement *placed =
            abi_lower(types, &(abi_signature){.result = arg.type, .args = &arg, .arg_count = 1}, 0);
        if (placed->args->keeps_address != objects[i].keeps_address ||
            placed->args->callee_destroys != objects[i].callee_destroys ||
            placed->result.callee_destroys)
            fail_msg("case %zu", i);
        abi_placement_free(placed);
        abi_types_free(types);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(lays_out_classes),
                                       cmocka_unit_test(places_classes),
                                       cmocka_unit_test(tells_who_has_the_object)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
