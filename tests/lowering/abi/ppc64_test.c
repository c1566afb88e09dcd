// Placements worked out from ELFv2's rules for passing parameters, and from its examples.
#include "call_tables.h"

#define FLOATS(count) STRUCT(M(ARRAY(FLOAT, count)))
#define QUAD VECTOR(INT, 4)
#define NO_AREA "; stack 24"

static const call_case cases[] = {
    {"ppc64.integer", .result = INT128, .args = {POINTER, INT128},
     .expect = "r3[0:8] r4[8:16] <- r3[0:8], r4[0:8] r5[8:16]" NO_AREA},
    {"ppc64.extend", .result = UINT, .longs = 7, .args = {CHAR, SHORT},
     .expect = "r3[0:4]z32>64 <- r10[0:1]z8>64, sp+96[0:2]s16>64; stack 104"},
    {"ppc64.float", .args = {DOUBLE, LONG}, .expect = "f1[0:8], r4[0:8]" NO_AREA},
    {"ppc64.float.format", .result = FLOAT, .expect = "f1[0:4]d32>64 <-" NO_AREA},
    {"ppc64.ibm-extended", .args = {LONG, LDOUBLE, LONG},
     .expect = "r3[0:8], f1[0:8] f2[8:16], r6[0:8]" NO_AREA},
    {"ppc64.vector", .args = {LONG, QUAD, FLOAT128, LONG},
     .expect = "r3[0:8], v2[0:16], v3[0:16], r9[0:8]" NO_AREA},
    {"ppc64.vector", .macro = "__LONG_DOUBLE_IEEE128__", .args = {LONG, LDOUBLE, LONG},
     .expect = "r3[0:8], v2[0:16], r7[0:8]" NO_AREA},
    {"ppc64.complex", .args = {COMPLEX(FLOAT), COMPLEX(SHORT)},
     .expect = "f1[0:4]d32>64 f2[4:8]d32>64, r5[0:2]s16>64 r6[2:4]s16>64" NO_AREA},
    {"ppc64.complex", .result = COMPLEX(INT), .expect = "r3[0:4] r4[4:8] <-" NO_AREA},
    {"ppc64.homogeneous", .result = STRUCT(M(ARRAY(QUAD, 3))),
     .args = {UNION(M(FLOAT), M(FLOATS(2))), LONG},
     .expect = "v2[0:16] v3[16:32] v4[32:48] <- f1[0:4]d32>64 f2[4:8]d32>64, r4[0:8]" NO_AREA},
    {"ppc64.homogeneous.zero-width", .args = {UNION(M(FLOAT), UNNAMED_BITS(INT, 0))},
     .expect = "r3[0:4]" NO_AREA},
    {"ppc64.homogeneous.zero-width", .strict = true,
     .args = {STRUCT(M(DOUBLE), UNNAMED_BITS(INT, 0))}, .expect = "r3[0:8]" NO_AREA},
    {"ppc64.homogeneous.zero-width", .result = STRUCT(M(DOUBLE), UNNAMED_BITS(INT, 0)),
     .expect = "r3[0:8] <-" NO_AREA},
    {"ppc64.homogeneous.lone-member", .args = {STRUCT(M(DOUBLE), UNNAMED_BITS(INT, 0))},
     .expect = "f1[0:8]" NO_AREA},
    {"ppc64.exhausted", .doubles = 12, .args = {LDOUBLE, FLOAT},
     .expect = "f13[0:8] sp+136[8:16], sp+144[0:4]; stack 152"},
    // The specification's example `oddity`.
    {"ppc64.full-doubleword", .doubles = 12, .args = {FLOATS(3)},
     .expect = "sp+128[0:12] f13[0:4]d32>64; stack 144"},
    {"ppc64.aggregate", .longs = 6, .args = {FLOATS(9)},
     .expect = "r9[0:8] r10[8:16] sp+96[16:36]; stack 120"},
    {"ppc64.aggregate", .args = {STRUCT(M(DOUBLE), M(FLOAT)), EMPTY, LONG},
     .expect = "r3[0:8] r4[8:16], -, r5[0:8]" NO_AREA},
    {"ppc64.quadword", .longs = 1, .args = {STRUCT(M(INT128))},
     .expect = "r5[0:8] r6[8:16]" NO_AREA},
    {"ppc64.variadic", .args = {DOUBLE, FLOAT, QUAD}, .varargs = 2,
     .expect = "f1[0:8], r4[0:8], r5[0:8] r6[8:16]; stack 96"},
    {"ppc64.unprototyped", .convention = ABI_UNPROTOTYPED, .longs = 7, .args = {FLOAT, DOUBLE},
     .expect = "f1[0:8] r10[0:8], f2[0:8] sp+96[0:8]; stack 104"},
    {"ppc64.result.memory", .result = FLOATS(9), .args = {LONG},
     .expect = "&r3[0:8] <- r4[0:8]" NO_AREA},
    {"ppc64.stack", .longs = 8, .args = {DOUBLE}, .expect = "f1[0:8]" NO_AREA},
    {"ppc64.stack.save-area", .longs = 8, .args = {LONG, DOUBLE},
     .expect = "sp+96[0:8], f1[0:8]; stack 112"},
    {"ppc64.preserved", .args = {LONG}, .expect = "r3[0:8]" NO_AREA},
    {"ppc64.homogeneous.empty-member", .args = {STRUCT(M(EMPTY), M(DOUBLE))},
     .expect = "f1[0:8]" NO_AREA},
    {"ppc64.homogeneous.binary128", .result = STRUCT(M(QUAD), M(FLOAT128)),
     .expect = "&r3[0:8] <-" NO_AREA},
    {"ppc64.homogeneous", .strict = true, .result = STRUCT(M(QUAD), M(FLOAT128)),
     .expect = "v2[0:16] v3[16:32] <-" NO_AREA},
    {"ppc64.odd-vector", .args = {VECTOR(INT, 2)}, .expect = "?"},
    {"ppc64.odd-vector", .args = {STRUCT(M(VECTOR(LDOUBLE, 1)))}, .expect = "?"},
    {"ppc64.homogeneous.odd-member", .args = {STRUCT(M(ATOMIC(FLOAT)))}, .expect = "?"},
    {"ppc64.typedef-align", .longs = 1, .args = {REALIGNED(STRUCT(M(LONG)), 16)}, .expect = "?"},
    {"ppc64.no-named-member", .args = {STRUCT(UNNAMED_BITS(INT, 3))}, .expect = "?"},
    {"type.newer", .args = {BITINT(7)}, .expect = "?"},
};

static void places_each_case(void **state) {
    (void)state;
    check_calls("ppc64le", cases, COUNT_OF(cases));
    check_preserved("ppc64le",
                    "r14 r15 r16 r17 r18 r19 r20 r21 r22 r23 r24 r25 r26 r27 r28 r29 r30 r31 "
                    "cr2-cr4 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24 f25 f26 f27 f28 f29 f30 "
                    "f31 v20 v21 v22 v23 v24 v25 v26 v27 v28 v29 v30 v31");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(places_each_case)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
