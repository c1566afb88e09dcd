#!/usr/bin/env bash
# A fault is known by what the compiler did. tests/fuzz/triage/ has the same with scripted
# faults; here real code is observed.
# shellcheck disable=SC2016 # a $ in single quotes is for jq, sed, assembly or a mock compiler
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

CORPUS=$(dirname "$ABIFUZZ")/corpus
CALLEE='/^cc.*_callee_.*:/,/\.size/'
CALLER='/^cc.*_(group|pointer|direct|weak)_.*:/,/\.size/'

# fingerprint_is TEXT: the last run has one new finding, with this fingerprint.
fingerprint_is() {
    holds --arg text "$1" '[.findings[] | select(.status == "new") | .case | test("fingerprint " + $text)] == [true]'
}

# second_is_new DECLARATIONS FIRST_EDIT FIRST_FINGERPRINT SECOND_EDIT SECOND_FINGERPRINT: two faults
# of gcc's, on the very same prototype. The edits are of assembly.
second_is_new() {
    local check=(check --json --target x86_64 --opt 2 --cc ./cc case.h)
    printf '%s\n' "$1" >case.h
    bend cc gcc '' "$2"
    run 1 "${check[@]}" --no-known --out known
    fingerprint_is "$3"
    run 0 "${check[@]}" --known known
    bend cc gcc '' "$4"
    run 1 "${check[@]}" --known known
    fingerprint_is "$5"
}

test_a_second_move_is_new() {
    second_is_new 'void f(double x);' \
        "$CALLEE"'s/%xmm0/%xmm1/' 'misplaced, later-register, callee' \
        "$CALLEE"'s/movsd\t%xmm0,/movq\t%rsi,/' 'misplaced, to-general-register, callee'
}

test_a_second_side_is_new() {
    second_is_new 'void f(double x);' \
        "$CALLEE"'s/movsd\t%xmm0,/movq\t$0,/' 'misplaced, lost, callee' \
        "$CALLER"'s/^\t(call|jmp)\t[^.]/\tpxor %xmm0, %xmm0\n&/' 'misplaced, lost, caller'
}

test_a_second_extension_is_new() {
    second_is_new 'void f(signed char c);' \
        "$CALLER"'s/^\tmovsbl.*%edi$/&; movzbl %dil, %edi/' 'extension, zero-extended' \
        "$CALLER"'s/^\tmovsbl.*%edi$/&; xorl $0x100, %edi/' 'extension, unextended'
}

test_a_second_register_is_new() {
    second_is_new 'void f(float x);' \
        "$CALLEE"'s/ret$/incq %rbx; ret/' 'clobbered, rbx' "$CALLEE"'s/ret$/incq %r12; ret/' 'clobbered, r12'
}

test_a_second_crash_is_new() {
    second_is_new 'void f(float x);' \
        "$CALLEE"'s/ret$/movq 8, %rax/' 'crash, signal 11, unmapped-address, callee' \
        "$CALLEE"'s/ret$/movaps (%rsp), %xmm0/' 'crash, signal 11, malformed-address, callee'
}

test_a_second_difference_of_layout_is_new() {
    local check=(check --json --target x86_64 --opt 2 --cc ./cc case.h)
    echo 'struct S { char c; int n; }; void f(struct S s);' >case.h
    bend cc gcc 's/^(struct S[0-9]+ \{ char m0;) int m1;/\1 int m1 __attribute__((packed));/' ''
    run 1 "${check[@]}" --no-known --out known
    fingerprint_is 'layout, offset'
    bend cc gcc 's/^(struct S[0-9]+ \{ char m0; int m1;)/\1 int more;/' ''
    run 1 "${check[@]}" --known known
    fingerprint_is 'layout, size'
}

# crash_with MESSAGE: writes ./cc, a gcc that dies on a long double.
crash_with() {
    printf '#!/usr/bin/env bash\n[[ $* == *batch* ]] && grep -qs "long double" "${@: -3:1}" || exec gcc "$@"
        echo "${@: -3:1}:$RANDOM: internal compiler error: %s" >&2; exit 1\n' "$1" >cc
    chmod +x cc
}

test_a_second_compiler_crash_is_new() {
    local check=(check --json --target x86_64 --opt 2 --cc ./cc case.h)
    echo 'void f(long double x);' >case.h
    crash_with 'in emit_move, at /build/expr.cc:$RANDOM'
    run 1 "${check[@]}" --no-known --out known
    run 0 "${check[@]}" --known known
    crash_with 'in assign_parm, at /build/function.cc:$RANDOM'
    run 1 "${check[@]}" --known known
    fingerprint_is 'compiler, in assign_parm, at function.cc:N'
}

test_a_relapse_is_new() {
    local case=$CORPUS/riscv64/half-struct.h
    printf '#!/bin/sh\nclang-14 "$@" >"$0.$$" || exit\nsed "s/__clang_major__ 14/__clang_major__ 23/" "$0.$$"\n' >clang
    chmod +x clang
    mkdir known
    cp "$case" known
    run 0 check --target riscv64 --opt 2 --cc clang-14 --known known "$case"
    run 1 check --json --target riscv64 --opt 2 --cc ./clang --known known "$case"
    holds '.targets[0].toolchains[0].version == "23.0.6" and [.findings[].status] == ["new"]'
}

test_a_wide_result_does_not_reduce_to_another_disagreement() {
    echo 'typedef float V __attribute__((vector_size(32))); V f(void);' >case.h
    run 1 reduce --target x86_64-mingw --opt 2 --cc 'gcc -mavx' --cc 'clang-22 -mavx' case.h
    says stdout 'vector_size\(32\)'
    says stdout '^V0 f\(void\);'
}

test_one_unspecified_rule_is_not_one_finding() {
    echo 'struct Packed { char c; int n : 3; } __attribute__((packed)); void f(struct Packed p);' >case.h
    mkdir known
    cp "$CORPUS/x86_64-mingw/aligned-zero-width.h" known
    run 1 check --json --target x86_64-mingw --opt 2 --known known case.h
    holds '[.findings[].rules[]] == ["layout.microsoft.adjusted-bitfield"]'
    says known/*.h 'fingerprint .*layout.microsoft.adjusted-bitfield'
}

test_blame_does_not_depend_on_the_order_of_toolchains() {
    local check=(check --json --no-known --target x86_64 --opt 2 case.h) first
    printf '%s\n' 'struct S { long n; char tail[]; }; void f(struct S s);' \
        'union U { struct { float x; double d; } s; float v[4]; }; void g(union U u);' >case.h
    run 1 "${check[@]}" --cc clang-19 --cc gcc --cc clang-22
    first=$(jq -c '[.findings[] | [.id, .cause, (.toolchains | sort)]] | sort' stdout)
    run 1 "${check[@]}" --cc clang-22 --cc gcc --cc clang-19
    holds --argjson first "$first" '([.findings[] | [.id, .cause, (.toolchains | sort)]] | sort) == $first and
        ([.findings[].departs | sort] | sort) == [[], ["clang-19", "clang-22"]]'
}

test_a_copy_that_is_miscompiled_is_not_blamed_on_the_call() {
    echo 'union U { long n; char c; }; void f(union U u);' >case.h
    bend cc gcc 's/^(\{? ?union U[0-9]+ [a-z0-9]+) = \(\*\([^)]*\)\w+\);/\1 = {0};/' ''
    run 1 check --no-known --target x86_64 --opt 0 --cc ./cc --out known case.h
    says stdout "gcc miscompiles the test's own code"
    says stdout 'T copy = \*from'
    run 0 check --json --target x86_64 --opt 0 --cc ./cc --known known case.h
}

test_a_static_initialiser_that_is_miscompiled_is_not_blamed_on_the_layout() {
    echo 'struct S { int n : 5; }; void f(struct S s);' >case.h
    bend cc gcc 's/(= \{\.m[0-9]+ = )-1\}/\12}/' ''
    run 1 check --json --no-known --target x86_64 --opt 0 --cc ./cc case.h
    holds '[.findings[] | .verdict, .rules, (.cause | test("static initialiser"))] == ["miscompiled", [], true]'
}

test_a_table_of_layout_shows_no_bits_past_a_smaller_record() {
    echo 'typedef char T __attribute__((aligned(4))); struct S { int a : 8; T b : 8; }; void f(struct S s);' >case.h
    run 1 check --no-known --target arm --opt 0 --cc gcc --cc clang-22 case.h
    says stdout '^ +size of struct S +8\? +4 +8$'
    says stdout '^ +bits of b +32:40\? +8:16 +32:40$'
}

test_a_table_shows_an_extension() {
    echo 'void f(long, long, long, long, long, long, long, long, int n);' >case.h
    run 1 check --no-known --target riscv64 --opt 2 --cc gcc --cc clang-14 case.h
    says stdout '^ +n +\[sp\+0\], sign-extended +\[sp\+0\], sign-extended +\[sp\+0\], not extended$'
    ! grep -qE '^ +arg0 ' stdout || die "the table has rows that do not matter"
}

# case_in SHAPE FINGERPRINT: starts a case of clang's on riscv64.
case_in() {
    printf '// abifuzz: %s\n' 'format 1' 'target riscv64' 'opt 0' "shape $1" 'verdict departs' 'fault placement' \
        'fails clang 22: clang-22' "fingerprint $2"
}

# clang returns this in memory, but its callee leaves copies in fa0 and fa1, and its caller crashes.
test_a_stale_copy_does_not_put_the_blame_on_a_later_value() {
    case_in grouped 'misplaced, to-reference, caller+callee' >case.h
    echo 'struct R { double x; short :0; double y; } __attribute__((aligned(32)));
        struct Large { _Complex int a[6]; char c; _Complex double d, e; double f; float g; };
        struct R f(struct Large large, long n, double x);' >>case.h
    run 0 replay case.h
    says stdout 'still fails'
    sed -i 's/shape grouped/shape round/' case.h
    run 2 replay case.h
    says stderr 'case.h:4: shape is .round.; expected grouped'
}

test_a_call_with_one_side_unseen_has_the_cause_of_a_plain_call() {
    echo 'struct R { float x; int :0; int n __attribute__((aligned(16))); };
        typedef void *abifuzz_static_chain; struct R f(abifuzz_static_chain chain);
        struct S { int n; double x; int none[0]; }; struct T { int a; long b; int c; };
        // abifuzz: tailcall (arg0, arg1)
        void g(struct S s, struct T t);' >case.h
    mkdir known
    cp "$CORPUS"/riscv64/zero-{width-bitfield,length-array}.h known
    run 0 check --json --target riscv64 --opt 0 --known known case.h
    holds '[.findings[].status] == ["known", "known"]'
}

# `ci/bench hidden` does this for every case.
test_no_case_is_hidden_by_the_rest() {
    local hidden
    hidden=$(dirname "$ABIFUZZ")/ci/measure/measure_hidden
    "$hidden" "$CORPUS" x86_64 '*/x86_64/@(int128-s*|half-after*|zero-width-*)' >stdout || die "hidden"
    says stdout '^x86_64: 0 of [1-9][0-9]* hidden; 0 not tried'
    "$hidden" "$CORPUS" riscv64 '*/riscv64/@(vector-vararg-crash|vector-tuple-store|zero-*|empty-*).h' >stdout || die "hidden"
    says stdout '^riscv64: 0 of [1-9][0-9]* hidden; 0 not tried'
    # These differ only in which toolchain's number is greater, in packing, or in a second fact.
    "$hidden" "$CORPUS" s390x '*/@(atomic-layout|overaligned-bitfield|packed-aligned-bitfield).h' >stdout || die "hidden"
    says stdout '^s390x: 0 of [1-9][0-9]* hidden; 0 not tried'
    # And these in the size of a vector, or in a struct around the value.
    "$hidden" "$CORPUS" x86_64-windows '*/int128-vector.h' >stdout || die "hidden"
    "$hidden" "$CORPUS" i386 '*/float128-stack-alignment.h' >>stdout || die "hidden"
    says stdout '^x86_64-windows: 0 of [1-9]'
    says stdout '^i386: 0 of [1-9]'
    # And these in the element of a vector.
    "$hidden" "$CORPUS" x86_64-freebsd '*/vaarg-long-double-vector.h' >stdout || die "hidden"
    mkdir twice
    cp "$CORPUS/riscv64/half-struct.h" twice/a.h
    cp twice/a.h twice/b.h
    ! "$hidden" twice riscv64 >stdout || die "a copy of a case is not hidden"
    says stdout 'a.h on riscv64 is hidden by b.h'
}

run_tests
