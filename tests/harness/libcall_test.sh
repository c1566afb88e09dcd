#!/usr/bin/env bash
# Calls to the runtime library.
# shellcheck disable=SC2016 # jq's variables, and assembly's immediates
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/../cli/lib.sh"

DIVIDE=$'// abifuzz: libcall __divti3\n__int128 f(__int128 a, __int128 b);'
TO_HALF=$'// abifuzz: libcall __truncdfhf2\n_Float16 f(double a);'
STORE=$'// abifuzz: libcall __atomic_store_16\nvoid f(void *p, unsigned __int128 value, int order);'

test_apple_passes_a_half_as_an_integer_in_its_oldest_routines() {
    printf '%s\n' "$TO_HALF" '// abifuzz: libcall __extendhfsf2' 'float g(_Float16 a);' >api.h
    run 0 check --no-known --target x86_64-apple --opt 2 --cc clang-22 api.h
    run 0 explain --target x86_64-apple api.h
    says stdout 'rax.*libcall.half.apple'
}

# The edits touch only the operation, so the same prototype passes as an ordinary call.
test_planted_faults() {
    catches x86_64 gcc '' 's/^\tcall\t__divti3.*/\txchg %rdx, %rcx\n&/' \
        'caller does not put the integer arg1 in rdx.*in a call of __divti3' "$DIVIDE"
    catches x86_64 gcc '' 's/^\tcall\t__divti3.*/&\n\txchg %rax, %rdx/' 'reads the integer result from rdx' "$DIVIDE"
    catches x86_64 gcc 's/__ATOMIC_SEQ_CST/__ATOMIC_RELEASE/' '' 'arg2 in .*__atomic_store_16' "$STORE"
    catches riscv64 riscv64-linux-gnu-gcc '' 's/^\tcall\t__floatunsitf.*/\tslli a0,a0,32\n\tsrli a0,a0,32\n&/' \
        'zero-extended, where it must be sign-extended.*__floatunsitf' \
        $'// abifuzz: libcall __floatunsitf\nlong double f(unsigned a);'
    catches arm arm-linux-gnueabihf-gcc '' 's/^\tbl\t__aeabi_d2lz.*/\tvmov d0, r0, r1\n\tmov r0, #0\n&/' \
        'does not put the float arg0 in r0.*__aeabi_d2lz' $'// abifuzz: libcall __aeabi_d2lz\nlong long f(double a);'
}

# Only a product that is not a number reaches the routine.
test_complex_multiplication() {
    catches x86_64 clang-22 '' 's/^\tcallq\t__muldc3.*/\tmovaps %xmm0, %xmm3\n&/' 'arg3 in xmm3.*__muldc3' \
        $'// abifuzz: libcall __muldc3\n_Complex double f(double a, double b, double c, double d);'
}

test_operands_that_commute_may_be_swapped() {
    printf '%s\n' '// abifuzz: libcall __addtf3' '_Float128 f(_Float128 a, _Float128 b);' >case.h
    bend swaps gcc 's/(\(\*\(_Float128 \*\)\w+\)) \+ (\(\*\(_Float128 \*\)\w+\))/\2 + \1/' ''
    run 0 check --json --no-known --opt 0 --target x86_64 --cc ./swaps case.h
    holds '.skipped == 0'
}

test_an_inlined_operation_is_not_judged() {
    printf '%s\n' '// abifuzz: libcall __atomic_load_16' 'unsigned __int128 f(void *p, int order);' >case.h
    run 3 check --json --no-known --target aarch64 --cc gcc --cc clang-22 case.h
    holds '[.targets[0].toolchains[] | .judged, .inexpressible] == [1, 0, 0, 1] and .findings == []'
}

# clang 14 converts a half to a double by way of a float, and both routines are in this image.
test_another_routine_is_not_taken_for_the_one_named() {
    printf '%s\n' '// abifuzz: libcall __extendhftf2' 'long double f(_Float16 a);' \
        '// abifuzz: libcall __extendsftf2' 'long double g(float a);' >case.h
    run 3 check --json --no-known --target riscv64 --cc clang-22 case.h
    holds '[.targets[0].toolchains[] | .judged, .inexpressible] == [1, 1] and .findings == []'
}

test_the_half_conversion_is_found_blind() {
    run 1 --json --no-known --target x86_64 --features libcall --seed 1 --count 64 --cc gcc --cc clang-14 --out found
    holds 'all(.findings[]; .departs == ["clang-14"]) and
           any(.findings[]; .cause | test("caller reads the float result from .*not xmm0, in a call of __truncdfhf2"))'
    local folder
    folder=$(dirname "$(grep -l 'libcall __truncdfhf2' found/findings/*/case.h)")
    says "$folder/report.md" 'call.*__truncdfhf2'
    ! "$folder/run.sh" >stdout 2>stderr || die "the reproducer passes"
    says stdout 'failed: '
    run 0 replay "$folder"
    echo "$TO_HALF" >case.h
    run 0 check --no-known --target x86_64 --cc gcc --cc clang-22 case.h
}

test_a_wide_atomic_on_windows() {
    echo "$STORE" >case.h
    run 1 check --json --no-known --target x86_64-mingw --cc gcc --cc clang-19 case.h
    holds '[.findings[].departs] == [["clang-19"]] and (.findings[0].cause | test("__atomic_store_16"))'
}

test_bad_lines() {
    printf '%s\n' '// abifuzz: libcall __nothing' 'void f(void);' >bad.h
    run 2 explain --target x86_64 bad.h
    says stderr 'bad.h:1.*bad libcall line'
    printf '%s\n' '// abifuzz: libcall __divti3' 'int f(int a, int b);' >bad.h
    run 3 check --target x86_64 --cc gcc bad.h
    says stdout '__divti3 is a plain `__int128 f\(__int128 arg0, __int128 arg1\)`'
}

run_tests
