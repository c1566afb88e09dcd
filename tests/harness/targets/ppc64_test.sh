#!/usr/bin/env bash
# Power: a fault is planted in each thing that no other target has.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/../../cli/lib.sh"

# bent_gcc ASSEMBLY_EDIT FAULT DECLARATIONS
bent_gcc() {
    bend cc powerpc64le-linux-gnu-gcc '' "$1"
    blames ppc64le "$PWD/cc" "${@:2}"
}

# The callee sets the last bit of the double, which storing it as a float would drop.
test_a_float_must_be_an_exact_double() {
    bent_gcc '/^cc.*_callee_.*:/,/\.size/s/\tblr/mffprd 4,1; ori 4,4,1; mtfprd 1,4; blr/' extension 'float f(void);'
    holds '.findings[0].cause | test("double format")'
}

test_the_callee_may_not_write_the_saved_toc_pointer() {
    bent_gcc '/^cc.*_callee_.*:/a std 1,24(1)' stack 'void f(int n, ...);'
}

# The caller reads through r2 where it should restore it.
test_a_call_through_a_pointer_spoils_the_toc_pointer() {
    bent_gcc '/ld 2,24\(1\)/s/.*/lwz 0,-0x8000(2)/' placement 'void f(int n);'
}

test_fields_of_the_condition_register_are_preserved() {
    bent_gcc '/^cc.*_callee_.*:/a crnot 12,12' registers 'void f(int n);'
    holds '.findings[0].cause | test("cr2-cr4")'
}

test_each_long_double_is_judged_by_its_own_model() {
    echo 'long double f(int n, long double x, int after);' >case.h
    run 1 check --json --no-known --opt 2 --target ppc64le --cc gcc --cc 'gcc -mabi=ieeelongdouble' case.h
    holds '.failed == 0 and .skipped == 0 and [.findings[].verdict] == ["different-types"]'
}

# g++ 12 follows the rule only while it may warn of it, so no flag of ours may silence it.
test_gxx_is_judged_with_its_own_warnings() {
    echo 'struct S { float x, y; int : 0; }; void f(struct S s);' >case.hpp
    run 0 check --no-known --opt 2 --target ppc64le --cc g++ case.hpp
}

run_tests
