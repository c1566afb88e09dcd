// Placements worked out from the documents that docs/conventions.md names.
#include "call_tables.h"

#define ON(name, how) .target = (name), .convention = ABI_##how
#define CHAIN BASIC(STATIC_CHAIN)
#define CONTEXT BASIC(SWIFT_CONTEXT)
#define LLONG BASIC(LLONG)
#define WORDS(count) STRUCT(M(ARRAY(LONG, count)))
#define M128 VECTOR(FLOAT, 4)
#define M256 VECTOR(FLOAT, 8)
#define HVA2 STRUCT(M(ARRAY(M128, 2)))
#define HVA4 STRUCT(M(ARRAY(M256, 4)))
#define WINDOWS "x86_64-windows"

static const call_case cases[] = {
    {"chain.register", ON("x86_64", CONVENTION_C), .args = {CHAIN, LONG},
     .expect = "r10[0:8], rdi[0:8]"},
    {"chain.practice", ON("arm", CONVENTION_C), .args = {CHAIN, LONG},
     .expect = "r12[0:4], r0[0:4]; align 8"},
    {"chain.practice", ON("riscv64", CONVENTION_C), .args = {CHAIN, LONG},
     .expect = "t2[0:8], a0[0:8]"},
    {"chain.unnamed", ON("aarch64", CONVENTION_C), .args = {CHAIN, LONG}, .expect = "?, x0[0:8]"},
    {"chain.unnamed", ON("riscv64", CONVENTION_C), .strict = true, .args = {CHAIN}, .expect = "?"},

    {"riscv.v.fixed.struct", ON("riscv64", RISCV_VLS_CC_128), .args = {STRUCT(M(M128))},
     .expect = "v8[0:16]"},
    {"riscv.v.fixed.other", ON("riscv64", RISCV_VLS_CC_128),
     .args = {STRUCT(M(M128), UNNAMED_BITS(CHAR, 0))}, .expect = "?"},

    {"x86conv.pops", ON("i386", STDCALL), .args = {INT, DOUBLE},
     .expect = "sp+0[0:4], sp+4[0:8]; stack 12; pops 12"},
    {"x86conv.float", ON("i386", FASTCALL), .args = {CHAR, FLOAT, INT, INT},
     .expect = "ecx[0:1], sp+0[0:4], edx[0:4], sp+4[0:4]; stack 8; pops 8"},
    {"x86conv.register", ON("i386", THISCALL), .args = {INT, INT},
     .expect = "ecx[0:4], sp+0[0:4]; stack 4; pops 4"},
    {"x86conv.extend", ON("i386", REGPARM_3), .args = {SHORT, INT, INT, INT},
     .expect = "eax[0:2]s16>32, edx[0:4], ecx[0:4], sp+0[0:4]; stack 4"},
    {"x86conv.not-a-word", ON("i386", FASTCALL), .args = {INT, LLONG, INT},
     .expect = "ecx[0:4], ?, ?"},
    {"x86conv.other-type", ON("i386", THISCALL), .args = {WORDS(1), DOUBLE},
     .expect = "sp+0[0:4], sp+4[0:8]; stack 12; pops 12"},
    {"x86conv.other-type", ON("i386", FASTCALL), .strict = true, .args = {WORDS(2), INT, INT},
     .expect = "sp+0[0:8], edx[0:4], sp+8[0:4]; stack 12; pops 12"},
    {"x86conv.after-other-type", ON("i386", FASTCALL), .args = {WORDS(1), INT},
     .expect = "sp+0[0:4], ?"},
    {"x86conv.not-a-word", ON("i386", REGPARM_2), .args = {WORDS(1)}, .expect = "?"},
    {"x86conv.result-address", ON("i386", FASTCALL), .result = WORDS(1), .expect = "? <-"},

    {"preserve.most", ON("x86_64", PRESERVE_MOST), .args = {LONG}, .expect = "rdi[0:8]"},
    {"preserve.none.argument", ON("x86_64", PRESERVE_NONE), .args = {LONG, DOUBLE, LONG},
     .expect = "r12[0:8], xmm0[0:8], r13[0:8]"},
    {"preserve.none.argument", ON("aarch64", PRESERVE_NONE), .longs = 8, .args = {LONG, LONG},
     .expect = "x28[0:8], x0[0:8]"},
    {"preserve.none.argument", ON("aarch64", PRESERVE_NONE), .longs = 21,
     .args = {LONG, LONG, LONG, LONG}, .expect = "x14[0:8], x9[0:8], x15[0:8], ?"},
    {"preserve.none", ON("x86_64", PRESERVE_NONE), .expect = ""},
    {"preserve.none.aarch64", ON("aarch64", PRESERVE_NONE), .expect = ""},
    {"preserve.most.i386", ON("i386", PRESERVE_MOST), .result = INT, .args = {INT},
     .expect = "? <- ?"},
    {"preserve.none.disputed", ON("x86_64", PRESERVE_NONE), .longs = 5, .args = {LONG, LONG},
     .expect = "rsi[0:8], ?"},
    {"preserve.none.other", ON("aarch64", PRESERVE_NONE), .args = {LONG, CHAR},
     .expect = "x20[0:8], ?"},
    {"preserve.none.other", ON("aarch64", PRESERVE_NONE), .result = WORDS(3), .args = {LONG},
     .expect = "? <- ?"},
    {"preserve.vector-pcs.apple", ON("aarch64-apple", AARCH64_VECTOR_PCS), .longs = 7,
     .args = {LONG, INT}, .expect = "x7[0:8], ?"},

    {"swift.parts", ON("x86_64", SWIFTCALL),
     .args = {STRUCT(M(CHAR), M(INT), M(FLOAT), M(FLOAT), M(LONG))},
     .expect = "rdi[0:8] xmm0[8:12] xmm1[12:16] rsi[16:24]"},
    {"swift.result", ON("x86_64", SWIFTCALL), .result = WORDS(4),
     .expect = "rax[0:8] rdx[8:16] rcx[16:24] r8[24:32] <-"},
    {"swift.indirect", ON("x86_64", SWIFTCALL), .result = WORDS(5), .args = {WORDS(5)},
     .expect = "&rax[0:8] <- &rdi[0:8]"},
    {"swift.register", ON("aarch64", SWIFTCALL), .args = {CONTEXT, BASIC(SWIFT_ERROR), LONG},
     .expect = "x20[0:8], x21[0:8], x0[0:8]"},
    {"swift.register.unlisted", ON("arm", SWIFTCALL), .args = {CONTEXT},
     .expect = "r10[0:4]; align 8"},
    {"swift.register.unlisted", ON("x86_64", SWIFTCALL), .strict = true, .result = VOID,
     .args = {BASIC(SWIFT_INDIRECT_RESULT)}, .expect = "?"},
    {"swift.preserved", ON("x86_64", SWIFTCALL), .args = {CONTEXT, BASIC(SWIFT_ERROR)},
     .expect = "r13[0:8], r12[0:8]"},
    {"swift.async.preserved", ON("aarch64", SWIFTASYNCCALL), .expect = ""},
    {"swift.several-results", ON("arm", SWIFTCALL), .result = STRUCT(M(INT), M(LLONG)),
     .expect = "? <-"},
    {"swift.async.pops", ON("aarch64", SWIFTASYNCCALL), .longs = 8,
     .args = {BASIC(SWIFT_ASYNC_CONTEXT), LONG},
     .expect = "x22[0:8], sp+0[0:8]; stack 16; pops 16"},
    {"swift.async.pops", ON("x86_64", SWIFTASYNCCALL), .args = {LONG},
     .expect = "rdi[0:8]; stack 8; pops 8"},

    // The first six are Microsoft's examples 2, 4 and 6, for each machine.
    {"vectorcall.vector", ON(WINDOWS, VECTORCALL), .macro = "__AVX__", .result = M256, .longs = 1,
     .args = {M128, INT, M128, M256, FLOAT, INT},
     .expect = "ymm0[0:32] <- xmm1[0:16], r8[0:4], xmm3[0:16], ymm4[0:32], xmm5[0:4], sp+48[0:4]; "
               "stack 56"},
    {"vectorcall.hva", ON(WINDOWS, VECTORCALL), .macro = "__AVX__",
     .args = {INT, FLOAT, HVA4, M128, INT},
     .expect = "rcx[0:4], xmm1[0:4], ymm0[0:32] ymm2[32:64] ymm4[64:96] ymm5[96:128], xmm3[0:16], "
               "sp+32[0:4]; stack 40"},
    {"vectorcall.by-reference", ON(WINDOWS, VECTORCALL), .macro = "__AVX__", .result = HVA4,
     .args = {HVA2, HVA4, M256, HVA2},
     .expect = "ymm0[0:32] ymm1[32:64] ymm2[64:96] ymm3[96:128] <- xmm0[0:16] xmm1[16:32], "
               "&rdx[0:8], ymm2[0:32], xmm3[0:16] xmm4[16:32]; stack 32"},
    {"vectorcall.pops", ON("i386", VECTORCALL), .macro = "__AVX__", .longs = 1,
     .args = {M128, INT, M128, M256, FLOAT, INT},
     .expect =
         "xmm0[0:16], edx[0:4], xmm1[0:16], ymm2[0:32], xmm3[0:4], sp+0[0:4]; stack 4; pops 4"},
    {"vectorcall.integer", ON("i386", VECTORCALL), .macro = "__AVX__",
     .args = {INT, FLOAT, HVA4, M128, INT},
     .expect = "ecx[0:4], xmm0[0:4], ymm2[0:32] ymm3[32:64] ymm4[64:96] ymm5[96:128], xmm1[0:16], "
               "edx[0:4]"},
    {"vectorcall.by-reference", ON("i386", VECTORCALL), .macro = "__AVX__",
     .args = {HVA2, HVA4, M256, HVA2},
     .expect = "xmm1[0:16] xmm2[16:32], &ecx[0:4], ymm0[0:32], xmm3[0:16] xmm4[16:32]"},
    {"vectorcall.result", ON(WINDOWS, VECTORCALL), .result = WORDS(4), .args = {DOUBLE},
     .expect = "&rcx[0:8] <- xmm1[0:8]; stack 32; address in rax"},
    {"vectorcall.record", ON(WINDOWS, VECTORCALL), .args = {STRUCT(M(INT), M(FLOAT))},
     .expect = "rcx[0:8]; stack 32"},
    {"vectorcall.record.odd", ON(WINDOWS, VECTORCALL), .args = {STRUCT(M(ARRAY(CHAR, 3)))},
     .expect = "&rcx[0:8]; stack 32"},
    {"vectorcall.stack", ON(WINDOWS, VECTORCALL), .longs = 6, .args = {HVA2, INT},
     .expect = "xmm0[0:16] xmm1[16:32], sp+56[0:4]; stack 64"},
    {"vectorcall.hva.loose", ON(WINDOWS, VECTORCALL), .args = {STRUCT(M(FLOAT), M(FLOAT))},
     .expect = "xmm0[0:4] xmm1[4:8]; stack 32"},
    {"vectorcall.float.stacked", ON(WINDOWS, VECTORCALL), .doubles = 6, .args = {DOUBLE, M128},
     .expect = "sp+48[0:8], &sp+56[0:8]; stack 64"},
    {"vectorcall.by-reference", ON(WINDOWS, VECTORCALL), .strict = true, .doubles = 6,
     .args = {DOUBLE}, .expect = "&sp+48[0:8]; stack 56"},
    {"vectorcall.vector.address", ON("i386", VECTORCALL), .macro = "__SSE2__", .doubles = 6,
     .args = {M128}, .expect = "&ecx[0:4]"},
    {"vectorcall.stack.system-v", ON("x86_64", VECTORCALL), .longs = 3, .args = {INT, DOUBLE, INT},
     .expect = "r9[0:4], xmm4[0:8], sp+8[0:4]; stack 16"},
    {"vectorcall.other-type", ON(WINDOWS, VECTORCALL), .args = {M256}, .expect = "?"},
    {"vectorcall.record.system-v", ON("x86_64", VECTORCALL), .args = {WORDS(1)}, .expect = "?"},
    {"vectorcall.hva.beside-other", ON(WINDOWS, VECTORCALL), .args = {INT, HVA2, UNION(M(M128))},
     .expect = "rcx[0:4], ?, ?"},

    {"regcall.general", ON("x86_64", REGCALL), .result = LONG, .longs = 5, .args = {LONG, INT},
     .expect = "rax[0:8] <- r8[0:8], r9[0:4]"},
    {"regcall.revision", ON("x86_64", REGCALL), .longs = 7, .args = {LONG}, .expect = "?"},
    {"regcall.vector", ON(WINDOWS, REGCALL), .doubles = 14, .args = {M128, FLOAT},
     .expect = "xmm14[0:16], xmm15[0:4]"},
    {"regcall.stacked", ON("x86_64", REGCALL), .doubles = 15, .args = {HVA2}, .expect = "?"},
    {"regcall.x87", ON("x86_64", REGCALL), .result = LDOUBLE, .args = {LDOUBLE},
     .expect = "st0[0:10] <- st0[0:10]"},
    {"regcall.chunks", ON("x86_64", REGCALL),
     .args = {STRUCT(M(INT), M(FLOAT), M(FLOAT), M(FLOAT), M(M128), M(CHAR))},
     .expect = "rax[0:8] xmm0[8:16] xmm1[16:32] rcx[32:40]"},
    {"regcall.chunks", ON("x86_64", REGCALL), .args = {STRUCT(M(ARRAY(DOUBLE, 9)))},
     .expect = "xmm0[0:8] xmm1[8:16] xmm2[16:24] xmm3[24:32] xmm4[32:40] xmm5[40:48] xmm6[48:56] "
               "xmm7[56:64] xmm8[64:72]"},
    {"regcall.extend", ON("x86_64", REGCALL), .args = {SHORT}, .expect = "rax[0:2]s16>32"},
    {"regcall.extend", ON(WINDOWS, REGCALL), .args = {SHORT, BASIC(BOOL)},
     .expect = "rax[0:2], rcx[0:1]z8>32"},
    {"regcall.preserved", ON(WINDOWS, REGCALL), .strict = true, .expect = ""},
    {"regcall.windows.preserved", ON(WINDOWS, REGCALL), .expect = ""},
    {"regcall.i386", ON("i386", REGCALL), .macro = "__SSE2__", .longs = 3,
     .args = {INT, DOUBLE, INT}, .expect = "edi[0:4], xmm0[0:8], esi[0:4]"},
    {"regcall.i386.preserved", ON("i386", REGCALL), .expect = ""},
    {"regcall.other-type", ON("x86_64", REGCALL), .args = {INT128}, .expect = "?"},

    {"unprototyped.promoted", ON("riscv64", UNPROTOTYPED), .args = {FLOAT, BASIC(UCHAR)},
     .expect = "fa0[0:8], a0[0:4]s32>64"},
    {"x86-64.vararg.al", ON("x86_64", UNPROTOTYPED), .args = {FLOAT, CHAR},
     .expect = "xmm0[0:8], rdi[0:4]; al 1..8"},

    {"llvm.in-place", ON("i386", LLVM_INALLOCA), .args = {CHAR, DOUBLE},
     .expect = "sp+0[0:1], sp+4[0:8]; stack 12"},
    {"llvm.private", ON("x86_64", LLVM_FASTCC), .result = LONG, .args = {LONG}, .expect = "? <- ?"},
};

static void places_calls(void **state) {
    (void)state;
    check_conventions(cases, sizeof cases / sizeof *cases);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(places_calls)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
