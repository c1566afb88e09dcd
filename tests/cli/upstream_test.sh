#!/usr/bin/env bash
# A finding's tests for LLVM's and GCC's own suites tell the compilers apart, and its report is whole.
# shellcheck disable=SC2016 # the single quotes hold jq's variables
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"
# shellcheck source=tests/cli/lit.sh
source "$(dirname "$0")/lit.sh"

CORPUS=$(readlink -f "$(dirname "$0")/../../corpus")

# changes TARGET BEFORE AFTER LAYER TEST DECLARATIONS: sets $folder to the one finding's.
changes() {
    printf '%s\n' "$6" >api.h
    run 1 compare --json --opt 2 --jobs 1 --target "$1" --before "$2" --after "$3" api.h
    holds --arg layer "$4" --arg test "$5" '.findings | map([.layer, .test]) == [[$layer, $test]]'
    folder=$(jq --raw-output '.findings[0].path' stdout)
}

# tells FILE GOOD BAD [FLAG]: the flag is the bad one's.
tells() {
    run_lit "$folder/$1" "$2" || die "$1 fails with LLVM $2"
    ! run_lit "$folder/$1" "${@:3}" 2>lit.log || die "$1 passes with LLVM ${*:3}"
}

test_another_signature_in_the_ir_gives_a_c_test() {
    changes riscv64 clang-22 clang-14 front-end lit.c 'struct S { _Float16 h; }; void f(struct S s);'
    tells lit.c 22 14
    says lit.log 'expected string not found'
    says "$folder/lit.c" '^// RUN: %clang_cc1 -triple riscv64.* -emit-llvm -o - %s \| FileCheck %s$'
    says "$folder/lit.c" '^// CHECK-LABEL: define.* @callee\(half'
    says "$folder/report.md" '^# \[riscv64\] ABI regressed: the new clang passes'
    says "$folder/report.md" '^- Layer: the front end'
    says "$folder/report.md" '^define .*@callee\(half'
    says "$folder/report.md" '^define .*@callee\(i64'
}

test_another_back_end_gives_a_test_for_llc() {
    changes x86_64 clang-14 clang-22 back-end lit.ll 'void f(long, long, long, long, long, __int128 split);'
    tells lit.ll 22 14
    says lit.log 'CHECK.*: (expected string not found|is not on the line)'
    says "$folder/lit.ll" '^; RUN: llc -mtriple=x86_64'
    says "$folder/report.md" 'reported already.*<https://github.com/llvm/llvm-project/issues/59011>'
}

test_another_va_arg_gives_a_c_test_of_the_body() {
    changes x86_64 clang-14 clang-22 front-end lit.c $'// abifuzz: varargs __float128\nvoid f(long a, ...);'
    tells lit.c 22 14
    says "$folder/lit.c" '^// CHECK-NEXT: '
}

test_another_layout_gives_a_c_test() {
    changes aarch64 clang-14 clang-22 front-end lit.c 'void f(_BitInt(65) wide);'
    tells lit.c 22 14
    says "$folder/lit.c" 'CHECK.*store volatile i32 16'
}

test_a_crash_gives_a_test_that_must_compile() {
    changes aarch64 clang-14 clang-22 front-end lit.c 'struct S { _BitInt(2) m : 1; }; void f(struct S s);'
    tells lit.c 22 14
}

test_a_flag_on_one_side() {
    changes x86_64 clang-22 'clang-22 -fclang-abi-compat=3.8' front-end lit.c \
        'typedef long long V __attribute__((vector_size(8))); void f(V v);'
    tells lit.c 22 22 -fclang-abi-compat=3.8
}

test_two_clangs_for_cxx_give_a_test_in_cxx() {
    changes x86_64 clang++-14 clang++-22 front-end lit.cpp \
        $'// abifuzz: language c++\nstruct S { long x; S(); S(S &) = default; }; struct K { void f(S s); };'
    tells lit.cpp 22 14
}

# dejagnu FOLDER CC...: does what the test's directives say.
dejagnu() (
    cd "$1"
    test=$(echo dejagnu.[cC])
    read -ra options < <(sed -n 's|^/\* { dg-options "\(.*\)" } \*/$|\1|p' "$test")
    if grep -q 'dg-do compile' "$test"; then exec "${@:2}" "${options[@]}" -S "$test" -o /dev/null; fi
    read -ra others < <(sed -n 's|^/\* { dg-additional-sources "\(.*\)" } \*/$|\1|p' "$test")
    "${@:2}" "${options[@]}" "$test" "${others[@]}" -o test
    ./test || exit 42
)

# gcc_fails TARGET CASE ACTION: the first form of that case gives a test, which only clang passes.
gcc_fails() {
    sed '/abifuzz: form$/,$d' "$CORPUS/$1/$2.h" >"$2.h"
    run 1 check --json --no-known --opt 2 --target "$1" --cc gcc --out "$2" "$2.h"
    folder=$(jq --raw-output 'first(.findings[] | select(.test == "dejagnu.c")).path' stdout)
    says "$folder/dejagnu.c" "^/\* \{ dg-do $3 \{ target $1\*-\*-\* \} \} \*/$"
    dejagnu "$folder" "$1-linux-gnu-gcc" >log 2>&1 || [[ $? == 42 ]] || says log 'internal compiler error'
    ! dejagnu "$folder" "$1-linux-gnu-gcc" >log 2>&1 || die "gcc passes the test"
    dejagnu "$folder" clang-22 "--target=$1-linux-gnu" >log 2>&1 || die "clang fails the test: $(cat log)"
}

test_gcc_gets_a_dejagnu_test() {
    gcc_fails aarch64 zero-array-vectors-crash compile
    gcc_fails x86_64 vaarg-aligned-record run
    echo 'enum E { A }; void f(enum E e);' >api.h
    run 1 check --json --target x86_64 --opt 2 --cc gcc --cc 'gcc -fshort-enums' api.h
    holds '.findings[0].test == null'
}

test_gxx_gets_a_dejagnu_test() {
    sed '/abifuzz: form$/,$d' "$CORPUS/x86_64/vaarg-aligned-record.h" >case.hpp
    run 1 check --json --no-known --opt 2 --target x86_64 --cc g++ case.hpp
    folder=$(jq --raw-output 'first(.findings[] | select(.test == "dejagnu.C")).path' stdout)
    ! dejagnu "$folder" g++ >log 2>&1 || die "g++ passes the test"
    dejagnu "$folder" clang++-22 >log 2>&1 || die "clang++ fails the test: $(cat log)"
}

test_a_report_names_the_public_one_and_has_its_assembly_whole() {
    echo 'void f(long, long, long, long, long, __int128 split);' >api.h
    run 1 check --target x86_64 --opt 2 --cc clang-14 api.h
    says abifuzz-out/findings/*/report.md 'reported already.*issues/59011'
    echo 'void f(long a);' >api.h
    run 1 check --target x86_64 --opt 0,2 --cc 'gcc -fcall-used-r12' --out long api.h
    says long/findings/*/report.md '^<details>'
    ! grep -E 'reported already|\(and [0-9]+ more\)|in part' long/findings/*/report.md || die "the report is not whole"
    [[ $(grep -c '^    ret' long/findings/*/report.md) -gt 0 ]] || die "the assembly has no end"
}

run_tests
