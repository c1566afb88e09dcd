#!/usr/bin/env bash
# Attributes and types that the model does not know are kept, and the toolchains are compared.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# breaks TEXT OPTION...: it gives findings. Each has a script that fails, and a case that replays.
breaks() {
    local script
    printf '%s\n' "$1" >api.h
    rm -rf out
    run 1 check --json --no-known --opt 2 --out out "${@:2}" api.h
    for script in out/findings/*/run.sh; do
        ! "$script" >script.log 2>&1 || die "$script passes"
        says script.log '^failed: '
    done
    "$ABIFUZZ" replay --json out/findings >replayed 2>&1 || true
    says replayed '"still fails"'
}

test_an_attribute_that_one_compiler_ignores() {
    breaks '__attribute__((nothrow, sseregparm, odd)) void scale(int n, float by);' \
        --target i386 --cc 'gcc -msse2' --cc 'clang-22 -msse2'
    holds '.findings[0] | .rules == ["attribute.unknown"] and .table.rows[0].cells[1:] == ["xmm0", "[sp+0]"] and
        (.case | contains("__attribute__((sseregparm)) void f("))'
}

test_an_attribute_that_spoils_a_result() {
    breaks '[[gnu::zero_call_used_regs("all")]] long double total(void);' --target x86_64
    holds '.findings[0].departs == ["clang-22"]'
}

test_a_target_attribute_widens_the_probes() {
    breaks 'typedef float V __attribute__((vector_size(32))); __attribute__((target("avx"))) void put(V v);' \
        --target x86_64 --run qemu-x86_64
    holds '.findings[0].table.rows[0].cells[1:] == ["ymm0", "[sp+0]"]'
}

test_a_layout_that_an_attribute_changes() {
    breaks 'struct __attribute__((ms_struct, packed)) S { short a; long b:9; }; void put(struct S s);' --target x86_64
    holds '.findings[0].fault == "layout"'
    # Here they agree with each other, and not with the model's guess, so the call is checked by theirs.
    echo 'struct __attribute__((ms_struct)) S { char a; long b:9; struct { char c; int d:3; }; }; struct S put(struct S s);' >api.h
    run 0 check --json --no-known --opt 2 --target x86_64 api.h
    holds '.skipped == 0 and all(.targets[0].pairs[]; .signatures == 1)'
    bend spoiling gcc 's/(\(\*\(struct S0 \*\)\w+\) = )a0;/a0.m3 = 0; \1a0;/' ''
    run 1 check --json --no-known --opt 2 --target x86_64 --cc ./spoiling --cc clang-22 api.h
    holds '.findings[0].fault == "placement"'
}

test_what_both_compilers_obey_passes() {
    printf '%s\n' 'typedef union { int *p; long *q; } any __attribute__((transparent_union));' 'void wait_for(any status);' \
        '_Atomic int bump(_Atomic int n);' '__attribute__((optimize("O1"), target("sse4.2"))) double mean(double a, ...);' \
        '__attribute__((nonnull, noreturn, const, malloc, cold)) void *plain(void *p);' >api.h
    run 0 check --json --no-known --target x86_64 api.h
    holds '.signatures == 4 and .skipped == 0'
    run 0 explain --json --target x86_64 api.h
    holds '[.functions[].args[0].unspecified] == ["attribute.unknown", "attribute.unknown", "attribute.unknown", null]'
}

test_types_and_conventions_that_the_model_lacks() {
    printf '%s\n' 'typedef float float3 __attribute__((ext_vector_type(3)));' 'float3 cross(float3 a, float3 b);' \
        'struct half { __fp16 h; }; struct half twice(struct half h);' >api.h
    run 0 check --json --no-known --opt 2 --target x86_64 --cc clang-19 --cc clang-22 api.h
    echo '_Decimal64 add(_Decimal64 a, _Decimal128 b);' >api.h
    run 0 check --json --no-known --opt 2 --target x86_64 --cc gcc api.h
    breaks 'typedef float float4 __attribute__((ext_vector_type(4))); float4 get(void);' --target x86_64
}

test_a_pragma_gives_a_target_too() {
    printf '%s\n' 'typedef float V __attribute__((vector_size(32)));' '#pragma GCC push_options' '#pragma GCC target("avx", "fma")' \
        'void put(V v);' '#pragma GCC pop_options' 'void plain(V v);' >api.h
    run 1 check --json --no-known --opt 2 --target x86_64 --run qemu-x86_64 api.h
    holds '[.findings[].functions[].name] == ["put"]'
}

run_tests
