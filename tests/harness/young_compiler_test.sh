#!/usr/bin/env bash
# A compiler that lacks part of C is tested on the rest.
# shellcheck disable=SC2016 # the variables of the scripts that are written
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/../cli/lib.sh"

# young GCC REFUSED [FLAG]: writes ./young, which takes no #line and no <stddef.h>, predefines no
# __SIZE_TYPE__, and refuses code that matches the pattern once it is preprocessed.
young() {
    cat >young <<EOF
#!/bin/sh
[ \$# = 4 ] && [ "\$1" = -c ] || exit 1
if grep -E '^#line|<stddef.h>' "\$2" || $1 -E -P "\$2" | grep -E '__attribute__|asm|__builtin_(offsetof|trap)|$2'
then echo "error: not yet" >&2; exit 1; fi >&2
exec $1 -w -U__SIZE_TYPE__ ${3-} "\$@"
EOF
    chmod +x young
}

test_it_is_tested_on_what_it_has() {
    young gcc 'volatile|register|float|double|va_arg\( *[a-z]+ *, *struct'
    run 0 --json --no-known --target x86_64 --cc ./young --seed 1 --count 40 --features plain
    says stderr '^\./young lacks: va_arg of a struct, #line, <stddef.h>, volatile, register, float, double, '
    holds '.targets[0] | .toolchains[0].judged > 16 and .toolchains[0].not_checked == 0 and
        [.skips[].reason] == ["./young has no va_arg of a struct"]'
}

# It has bit-fields, but not in two constructs. Nothing at the start tries a width of 13.
test_constructs_that_it_lacks_are_told_from_refusals() {
    young gcc 'enum \w+ :|[{] int :1; [}]|:13'
    printf '%s\n' 'enum E { A }; struct In { int m; enum E :2; }; struct Out { struct In in[2]; };' \
        'struct Bare { int :1; }; struct Fine { int :1; enum E e:2; }; struct Odd { int m:13; };' \
        'void nested(long a, struct Out b); struct Bare bare(void); void fine(struct Fine a); void odd(struct Odd a);' >api.h
    run 3 check --json --target x86_64 --opt 0 --cc ./young api.h
    says stderr ' record of unnamed bit-fields alone, unnamed bit-field of an enum, '
    holds '.targets[0] | (.toolchains[0] | [.judged, .inexpressible, .not_checked] == [1, 2, 1]) and
        [.unjudged[] | .name + .reason[7:]] == ["nested has no unnamed bit-field of an enum",
            "bare has no record of unnamed bit-fields alone", "odd rejects it: not yet"]'
}

# It takes the builtin of the static chain for a function, and wants braces for such a struct.
test_what_tcc_lacks_is_learnt() {
    echo 'struct S { int m0; int m1[]; }; void f(struct S s);' >api.h
    run 0 check --json --target x86_64 --cc tcc api.h
    holds '.skipped == 0 and (.targets[0].toolchains[0].lacks | index("chain"))'
}

# Bytes of a union are set as the program starts, and riscv32 has no C library.
test_its_faults_are_caught_and_its_reproducers_compile() {
    young gcc 'volatile|^ +[.]m0 = .*,$' -fpcc-struct-return
    blames x86_64 ./young placement 'union U { int m0; float m1; }; union U f(void);'
    ! sh abifuzz-out/findings/*/run.sh >output 2>&1 || die "the reproducer passes"
    says output '^failed: '
    rm -r abifuzz-out
    young 'riscv64-linux-gnu-gcc -march=rv32gc -mabi=ilp32d -ffreestanding -fno-pic' volatile -fshort-enums
    echo 'enum E { A }; struct S { enum E a, b; }; void f(struct S s);' >case.h
    run 1 check --no-known --target riscv32 --opt 0 --cc ./young --cc gcc case.h
    local status=0
    sh abifuzz-out/findings/*/run.sh >output 2>&1 || status=$?
    ((status == 42)) || die "the reproducer gives $status: $(<output)"
}

test_no_stand_in_is_put_into_the_users_declarations() {
    printf '%s\n' '#!/bin/sh' 'for word; do case $word in -dM) exit 1 ;; *.c) source=$word ;; esac; done' \
        'case $1 in -c) gcc -E -P "$source" | grep -q volatile && echo "error: not yet" >&2 && exit 1 ;; -O*) exit 1 ;; esac' \
        'exec gcc "$@"' >young
    chmod +x young
    echo 'struct S { volatile int n; }; void f(struct S *s);' >api.h
    run 3 check --target x86_64 --opt 0 --cc ./young --cc gcc api.h
    says stdout 'does not compile its declarations: not yet'
}

test_one_that_cannot_be_tested_has_its_whole_say() {
    young gcc 'long long'
    run 3 --target x86_64 --cc ./young --count 1
    says stderr 'young cannot be tested: it rejects it: not yet'
    says stderr 'long long v0 = '
    printf '%s\n' '#!/bin/sh' 'printf "In file included from x.c:\nno back end\n" >&2' 'exit 1' >young
    run 2 --target x86_64 --cc ./young --count 1
    says stderr '^no back end$'
}

run_tests
