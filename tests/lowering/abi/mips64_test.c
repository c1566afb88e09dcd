// Placements worked out from the rules of n64.
#include "call_tables.h"

static const call_case cases[] = {
    {"mips64.integer", .longs = 7, .args = {POINTER, LONG},
     .expect = "$11[0:8], sp+0[0:8]; stack 8"},
    {"mips64.extend", .args = {CHAR, USHORT}, .expect = "$4[0:1]s8>64, $5[0:2]z16>64"},
    {"mips64.extend.word", .args = {UINT}, .expect = "$4[0:4]s32>64"},
    {"mips64.extend.result", .result = BOOL, .expect = "$2[0:1]z8>64 <-"},
    {"mips64.float", .longs = 6, .args = {FLOAT, LONG, FLOAT},
     .expect = "$f18[0:4], $11[0:8], sp+0[0:4]; stack 8"},
    {"mips64.composite", .longs = 6, .args = {UNION(M(DOUBLE)), STRUCT(M(FLOAT), M(ARRAY(INT, 4)))},
     .expect = "$10[0:8], $11[0:8] sp+0[8:20]; stack 16"},
    {"mips64.double-field", .args = {STRUCT(M(INT), M(DOUBLE), M(FLOAT))},
     .expect = "$4[0:8] $f13[8:16] $6[16:24]"},
    {"mips64.double-field.inner", .args = {STRUCT(M(STRUCT(M(DOUBLE))))}, .expect = "$4[0:8]"},
    {"mips64.double-field", .strict = true, .args = {STRUCT(M(STRUCT(M(DOUBLE))))},
     .expect = "$f12[0:8]"},
    {"mips64.double-field.element", .args = {STRUCT(M(ARRAY(DOUBLE, 1)), M(COMPLEX(DOUBLE)))},
     .expect = "$4[0:8] $5[8:16] $6[16:24]"},
    {"mips64.double-field.element", .strict = true, .args = {STRUCT(M(ARRAY(DOUBLE, 1)))},
     .expect = "?"},
    {"mips64.stack", .longs = 8, .args = {DOUBLE}, .expect = "sp+0[0:8]; stack 8"},
    {"mips64.even-doubleword", .longs = 1, .args = {INT128}, .expect = "$6[0:8] $7[8:16]"},
    {"mips64.quad", .longs = 1, .args = {LDOUBLE}, .expect = "$f14[0:8] $f15[8:16]"},
    {"mips64.complex", .args = {COMPLEX(FLOAT), LONG}, .expect = "$f12[0:4] $f13[4:8], $6[0:8]"},
    {"mips64.complex.words", .longs = 7, .args = {COMPLEX(FLOAT)}, .expect = "$11[0:8]"},
    {"mips64.variadic", .args = {DOUBLE, DOUBLE, STRUCT(M(DOUBLE))}, .varargs = 2,
     .expect = "$f12[0:8], $5[0:8], $6[0:8]"},
    {"mips64.result", .result = STRUCT(M(DOUBLE), M(INT)), .expect = "$2[0:8] $3[8:16] <-"},
    {"mips64.result", .result = COMPLEX(SHORT), .expect = "$2[0:4] <-"},
    {"mips64.result.reals", .result = STRUCT(M(FLOAT), M(DOUBLE)),
     .expect = "$f0[0:4] $f2[8:16] <-"},
    {"mips64.result.reals", .result = LDOUBLE, .expect = "$f0[0:8] $f2[8:16] <-"},
    {"mips64.result.quad-struct", .result = STRUCT(M(LDOUBLE)), .expect = "$f0[0:8] $f1[8:16] <-"},
    {"mips64.result.memory", .result = COMPLEX(LDOUBLE), .args = {DOUBLE},
     .expect = "&$4[0:8] <- $f13[0:8]"},
    {"mips64.preserved", .args = {LONG}, .expect = "$4[0:8]"},
    {"mips64.vector", .args = {VECTOR(INT, 4)}, .expect = "?"},
    {"mips64.odd-member", .result = STRUCT(M(EMPTY), M(FLOAT)), .expect = "? <-"},
    {"mips64.typedef-align", .longs = 1, .args = {REALIGNED(LONG, 16)}, .expect = "?"},
    {"mips64.no-named-member", .args = {STRUCT(UNNAMED_BITS(INT, 3))}, .expect = "?"},
};

static void places_each_case(void **state) {
    (void)state;
    check_calls("mips64el", cases, COUNT_OF(cases));
    check_preserved(
        "mips64el",
        "$16 $17 $18 $19 $20 $21 $22 $23 $28 $30 $f24 $f25 $f26 $f27 $f28 $f29 $f30 $f31");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(places_each_case)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
